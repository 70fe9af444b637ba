import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './process.ts';

const NOBODY = 65_534;

export interface OwnPostgres {
  url: string;
  start: () => void;
  /** Stops it with no checkpoint, as a crash would. */
  crash: () => void;
  remove: () => void;
}

/** A PostgreSQL server that nothing else uses, from the programs in `bin`. */
export async function startOwnPostgres(bin: string): Promise<OwnPostgres> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'kb-postgres-')), await freePort()];
  chmodSync(folder, 0o777);
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(bin, program), ['-D', 'data', ...args], {
      cwd: folder,
      stdio: 'ignore',
      ...owner,
    });

  const start = (): void =>
    run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-p ${port} -k ${folder}`);
  const crash = (): void => run('pg_ctl', 'stop', '-m', 'immediate');
  run('initdb', '--no-sync', '-A', 'trust', '-U', 'postgres', '-E', 'UTF8');
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
