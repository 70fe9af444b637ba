import { randomUUID } from 'node:crypto';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { root } from '../demo.ts';
import { run, version } from './program.ts';

export const IMAGE = `kb-assistant:${version}`;
export const NO_IMAGES = 'needs Docker, and the images that "deploy/build-images --drill" builds';
export const hasImages = await run('docker', [
  'image',
  'inspect',
  IMAGE,
  'kb-assistant:drill',
]).then(
  () => true,
  () => false,
);

export interface Project {
  folder: string;
  compose: (...args: string[]) => Promise<string>;
  /** Adds to its .env. */
  set: (settings: Record<string, string>) => void;
  /** Starts it, or the services named, and waits until they are healthy. */
  up: (...services: string[]) => Promise<void>;
  /** Removes its containers, and keeps its data. */
  down: () => Promise<void>;
  containers: (service: string) => Promise<string[]>;
  remove: () => Promise<unknown>;
}

/** The Compose files as a fresh clone has them, under a name of their own, on keyword search. */
export function composeProject(settings: Record<string, string>): Project {
  const folder = scratchFolder();
  for (const path of ['compose.yaml', 'deploy', 'sample'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  const name = `kb-test-${randomUUID().slice(0, 8)}`;
  const compose: Project['compose'] = (...args) =>
    run('docker', ['compose', '--project-name', name, ...args], folder);
  const set: Project['set'] = (values) => {
    for (const [key, value] of Object.entries(values))
      appendFileSync(join(folder, '.env'), `${key}=${value}\n`);
  };
  set({ KB_EMBEDDINGS: 'off', ...settings });

  async function down(...flags: string[]): Promise<void> {
    await compose('down', ...flags).catch(async (error: unknown) => {
      // Docker can miscount who is on a network, and then refuses to remove it though it is empty
      // (moby/moby#42119). The next "up" reuses it.
      const isMiscount =
        String(error).includes('has active endpoints') &&
        (await compose('ps', '--all', '--quiet')) === '';
      if (!isMiscount) throw error;
    });
  }

  return {
    folder,
    compose,
    set,
    async up(...services) {
      await compose('up', '--wait', '--wait-timeout', '400', ...services).catch(
        async (cause: unknown) => {
          throw new Error(await compose('logs', '--tail', '15'), { cause });
        },
      );
    },
    down,
    containers: async (service) => (await compose('ps', '--quiet', service)).split('\n'),
    remove: () => down('--volumes', '--remove-orphans', '--timeout', '0'),
  };
}
