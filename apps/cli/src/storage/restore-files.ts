import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@kb/runtime';
import Database from 'libsql';
import { type Backup, secure } from './backup-folder.ts';

/** What a restore would displace: every database, and each secret that differs from the backup's. */
export function inTheWay(dataFolder: string, { secrets, databases }: Backup): string[] {
  const differing = Object.entries(secrets).flatMap(([name, value]) => {
    const path = join(dataFolder, `${name}.secret`);
    return existsSync(path) && readFileSync(path, 'utf8') !== value ? `${name}.secret` : [];
  });
  // A write-ahead log left beside a restored database would be played into it.
  const stores = readdirSync(dataFolder).filter((name) => /\.db(-wal|-shm)?$/.test(name));
  return [...(databases.length > 0 ? stores : []), ...differing];
}

/** Copies a backup's files into the data folder. Gives the folder that now holds those displaced. */
export async function restoreFiles(
  dataFolder: string,
  backup: Backup,
): Promise<string | undefined> {
  const names = [
    ...backup.databases,
    ...Object.keys(backup.secrets).map((name) => `${name}.secret`),
  ];
  const displaced = inTheWay(dataFolder, backup);

  // Copied first and moved after, so that a full disk leaves the data folder as it was.
  const staging = mkdtempSync(join(dataFolder, 'restoring-'));
  try {
    for (const name of names) {
      copyFileSync(join(backup.folder, name), join(staging, name));
      await secure(join(staging, name));
    }
    for (const name of displaced)
      if (name.endsWith('.db'))
        requireUnused(join(dataFolder, name), join(staging, `${name}.link`));
    const aside = displaced.length > 0 ? mkdtempSync(join(dataFolder, 'replaced-')) : undefined;
    if (aside) for (const name of displaced) renameSync(join(dataFolder, name), join(aside, name));
    for (const name of names) renameSync(join(staging, name), join(dataFolder, name));
    return aside;
  } finally {
    rmSync(staging, { recursive: true });
  }
}

/**
 * A process that has a database open would go on writing to it after it is set aside. The lock is
 * tried through a hard link, or SQLite would play the write-ahead log into a damaged file.
 */
function requireUnused(path: string, link: string): void {
  let database: Database.Database | undefined;
  try {
    linkSync(realpathSync(path), link);
    // With a log beside the file, SQLite asks for the lock before it reads a damaged header.
    writeFileSync(`${link}-wal`, 'none');
    database = new Database(link);
    // In this mode even an idle connection stands in the way of the lock.
    database.exec('PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
  } catch (cause) {
    const { code } = cause as { code?: string };
    if (code === 'SQLITE_NOTADB' || code === 'SQLITE_CORRUPT') return;
    const why = code === 'SQLITE_BUSY' ? 'is in use' : `may be in use (${messageOf(cause)})`;
    throw new Error(
      `${path} ${why}. Nothing was changed. Stop the services, or give another folder with --data.`,
      { cause },
    );
  } finally {
    database?.close();
  }
}
