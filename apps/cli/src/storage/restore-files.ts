import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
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
    const aside = displaced.length > 0 ? mkdtempSync(join(dataFolder, 'replaced-')) : undefined;
    if (aside) for (const name of displaced) renameSync(join(dataFolder, name), join(aside, name));
    for (const name of names) renameSync(join(staging, name), join(dataFolder, name));
    return aside;
  } finally {
    rmSync(staging, { recursive: true });
  }
}
