import { type ChildProcess, fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '@kb/runtime';
import { root } from '../demo.ts';

/** A built service in a process of its own. */
export interface Process {
  origin: string;
  pid: () => number;
  /** The last of what it has logged. */
  logs: () => string;
  kill: (signal?: NodeJS.Signals) => Promise<void>;
  /** Starts it again, on the same port and with the same settings. */
  start: () => Promise<void>;
}

/** Below the range that the system hands out and the range of test demos, so that it stays free. */
export async function freePort(): Promise<number> {
  const port = randomInt(10_000, 15_000);
  const probe = createServer().listen(port, '127.0.0.1');
  const isFree = await once(probe, 'listening').then(
    () => true,
    () => false,
  );
  if (!isFree) return freePort();
  await once(probe.close(), 'close');
  return port;
}

/** Polls until `check` gives something. */
export async function until<T>(
  what: string,
  check: () => Promise<T | undefined | false>,
): Promise<T> {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(50)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Runs `apps/NAME`, or a script by its path, and waits until it is ready. */
export async function launch(app: string, env: Environment): Promise<Process> {
  const port = env.PORT ?? String(await freePort());
  const origin = `http://127.0.0.1:${port}`;
  const script = app.includes('/') ? app : `${root}apps/${app}/dist/main.js`;
  let child: ChildProcess;
  let logs = '';
  const hasEnded = (): boolean => (child.exitCode ?? child.signalCode) !== null;

  async function start(): Promise<void> {
    child = fork(script, {
      cwd: root,
      env: { PATH: process.env.PATH, ...env, PORT: port },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      logs = (logs.length > 2_000_000 ? logs.slice(-1_000_000) : logs) + text;
    });
    await until(`${app} to start`, () => {
      if (hasEnded()) throw new Error(`${app} did not start:\n${logs}`);
      return fetch(`${origin}/ready`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
  }

  await start();
  return {
    origin,
    pid() {
      if (child.pid === undefined || hasEnded()) throw new Error(`${app} is not running.`);
      return child.pid;
    },
    logs: () => logs,
    start,
    async kill(signal = 'SIGTERM') {
      if (!hasEnded() && child.kill(signal)) await once(child, 'exit');
    },
  };
}
