import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Environment } from '@kb/runtime';
import { z } from 'zod';
import { installRoot } from '../install-root.ts';

/** Runs one of the programs in kb-server's src/commands, and gives each line of JSON that it prints. */
export async function* runKbWorker(
  name: string,
  argument: string,
  { input, env }: { input?: unknown; env?: Environment } = {},
): AsyncGenerator {
  const path = join(installRoot, `apps/kb-server/dist/${name}.worker.js`);
  const child = spawn(process.execPath, [path, argument], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  child.stdin.on('error', () => {}).end(JSON.stringify(input));
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const value = z.looseObject({ error: z.string().optional() }).parse(JSON.parse(line));
      if (value.error) throw new Error(value.error);
      yield value;
    }
    await closed;
    if (child.exitCode !== 0) throw new Error(`kb-server's ${name} program failed.`);
  } finally {
    child.kill();
    await closed;
  }
}
