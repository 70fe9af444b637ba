import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';

/**
 * Keeps a second demo out of this folder, and gives the function that lets it in again. SQLite's
 * file lock is used because the system drops it when the process dies, however it dies.
 */
export function claimDataFolder(folder: string): () => void {
  const lock = new Database(join(folder, 'demo.lock'));
  try {
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (cause) {
    throw new Error(
      `A demo is already running on ${folder}. Stop it, or give another folder with --data.`,
      { cause },
    );
  }
  return () => void lock.close();
}

/** Gives each named secret, made at first use and then kept in the data folder. */
export function demoSecrets(folder: string): (name: string) => string {
  return (name) => {
    const path = join(folder, `${name}.secret`);
    if (!existsSync(path)) {
      writeFileSync(`${path}.new`, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
      renameSync(`${path}.new`, path);
    }
    return readFileSync(path, 'utf8');
  };
}
