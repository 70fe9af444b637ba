import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { claimDataFolder } from '../demo/data-folder.ts';
import { print, table } from '../output.ts';
import { readBackup } from '../storage/backup-folder.ts';
import { databaseOption, postgresUrl } from '../storage/database-option.ts';
import { inTheWay, restoreFiles } from '../storage/restore-files.ts';
import { restoreIntoPostgres } from '../storage/restore-postgres.ts';

interface RestoreOptions {
  data: string;
  database?: string;
  replace: boolean;
}

export const restore = new Command('restore')
  .description('put a backup into the data folder, or move it into PostgreSQL')
  .argument('<folder>', 'what "backup" wrote')
  .addOption(new Option('--data <dir>', 'the data folder').env('KB_DATA_DIR').default('.data'))
  .addOption(databaseOption('restore into PostgreSQL, as its administrator; secrets go to --data'))
  .option(
    '--replace',
    'replace existing data: files are set aside, PostgreSQL data is deleted',
    false,
  )
  .action(async (folder: string, { data, database, replace }: RestoreOptions) => {
    const url = database && postgresUrl(database);
    const backup = await readBackup(resolve(folder));
    const files = url ? { ...backup, databases: [] } : backup;
    const dataFolder = resolve(data);
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });

    const release = claimDataFolder(dataFolder);
    try {
      const existing = inTheWay(dataFolder, files);
      if (existing.length > 0 && !replace) {
        throw new Error(
          `${dataFolder} already holds ${existing.join(', ')}. Give another folder with --data, or add --replace to set them aside.`,
        );
      }
      if (url) {
        const rows = Object.entries(await restoreIntoPostgres(url, backup, replace));
        print(
          `Moved into PostgreSQL:\n${table(rows.map(([name, count]) => [`  ${name}`, `${count} rows`]))}`,
        );
      }
      const aside = await restoreFiles(dataFolder, files);
      print(
        url
          ? `The services need the secrets that they had before. Those in the backup are now in ${dataFolder}.`
          : `Restored ${backup.databases.join(', ')} into ${dataFolder}.`,
      );
      if (aside) print(`What was there is now in ${aside}.`);
    } finally {
      release();
    }
  });
