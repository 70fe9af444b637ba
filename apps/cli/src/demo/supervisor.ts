import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { mainOf } from '../describe.ts';
import { installRoot } from '../install-root.ts';
import { notice } from '../output.ts';
import type { DemoService } from './services.ts';

export interface Supervised {
  /** Resolves when every service is ready, and rejects if one ends before that. */
  ready: Promise<void>;
  stop: () => Promise<void>;
}

/** Runs each service as a process, and starts one again when it dies. */
export function supervise(services: DemoService[], logFolder: string): Supervised {
  const children = new Map<string, ChildProcess>();
  let phase: 'starting' | 'running' | 'stopping' = 'starting';
  let failed: string | undefined;

  function start(service: DemoService, delayMs = 250): void {
    if (phase === 'stopping') return;
    const startedAt = Date.now();
    const child = launch(service, logFolder);
    children.set(service.name, child);
    child.once('close', (code, signal) => {
      children.delete(service.name);
      if (phase === 'starting') failed ??= service.name;
      if (phase !== 'running') return;
      notice(`${service.name} ended (${signal ?? `exit code ${code}`}). Starting it again.`);
      const wait = Date.now() - startedAt > 10_000 ? 250 : delayMs;
      setTimeout(() => start(service, Math.min(wait * 2, 5000)), wait).unref();
    });
  }

  async function startAll(): Promise<void> {
    for (const service of services) await requireFreePort(service);
    for (const service of services) start(service);
    for (const service of services) {
      while (phase === 'starting' && !(await isReady(service))) {
        if (failed) throw new Error(`The demo stopped, because ${failed} could not start.`);
        await sleep(100);
      }
    }
    if (failed) throw new Error(`The demo stopped, because ${failed} could not start.`);
    if (phase === 'starting') phase = 'running';
  }

  return {
    ready: startAll(),
    async stop() {
      phase = 'stopping';
      // Last to first, so that the gateway finishes its calls while the servers still answer.
      for (const { name } of services.toReversed()) {
        const child = children.get(name);
        if (child?.kill()) await once(child, 'close');
      }
    },
  };
}

function launch({ name, env }: DemoService, logFolder: string): ChildProcess {
  // The IPC channel is how a service learns that the demo was killed, and that it must stop too.
  const child = fork(mainOf(name), {
    cwd: installRoot,
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  if (child.stderr) {
    const file = createWriteStream(join(logFolder, `${name}.log`), { flags: 'a', mode: 0o600 });
    // A full disk costs the log file and nothing more.
    file.on('error', () => child.stderr?.resume());
    child.stderr.pipe(file);
    createInterface(child.stderr).on('line', (line) => showIfNotable(name, line));
  }
  return child;
}

const logLine = z.object({ msg: z.string() });

function showIfNotable(service: string, line: string): void {
  if (/^\{"level":"(info|debug)"/.test(line)) return;
  try {
    notice(`${service}: ${logLine.parse(JSON.parse(line)).msg}`);
  } catch {
    notice(line);
  }
}

async function requireFreePort({ name, port }: DemoService): Promise<void> {
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (cause) {
    throw new Error(
      `Port ${port}, which ${name} needs, is in use or not allowed. Choose another range with --port.`,
      { cause },
    );
  }
  await once(probe.close(), 'close');
}

function isReady({ port }: DemoService): Promise<boolean> {
  return fetch(`http://127.0.0.1:${port}/ready`).then(
    async (response) => Boolean(await response.text()) && response.ok,
    () => false,
  );
}
