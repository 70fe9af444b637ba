import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { z } from 'zod';
import { root } from '../demo.ts';

export const { version } = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(`${root}package.json`, 'utf8')));

export const SERVERS = ['kb-server', 'it-ticket-server', 'hr-server'];
export const SERVICES = ['identity', 'gateway', 'assistant', ...SERVERS];

/** Enough to find Docker and Kubernetes, so that no setting of the developer's reaches a container. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(PATH|HOME|KUBECONFIG|DOCKER_.*)$/.test(name)),
);

/** Runs a program and gives what it printed. A failure carries its stderr. */
export async function run(program: string, args: string[], cwd = root): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 });
  return stdout.trim();
}
