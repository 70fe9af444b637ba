import { unwatchFile, watchFile } from 'node:fs';
import { type Environment, messageOf, readConfigFile, type ServiceContext } from '@kb/runtime';
import { z } from 'zod';
import { type Registry, registrySchema } from './schema.ts';

export const registrySettings = {
  KB_REGISTRY: z.string().default('registry.yaml').describe('The servers, and who may call what.'),
};

/** The variable that overrides a server's endpoint: KB_SERVER_URL for kb-server. */
export function endpointVariable(server: string): string {
  return `${server.toUpperCase().replaceAll('-', '_')}_URL`;
}

export function loadRegistry(path: string, env: Environment = process.env): Registry {
  const registry = readConfigFile(path, registrySchema);
  for (const [name, server] of Object.entries(registry.servers)) {
    server.endpoint = env[endpointVariable(name)] || server.endpoint;
  }
  return registry;
}

/**
 * Loads a value from files now, and again whenever one changes. A load that throws leaves the last
 * good value in force. It polls, because a mounted ConfigMap changes by a swap of symbolic links.
 */
export function watchFiles<T>(
  { log, onStop }: Pick<ServiceContext, 'log' | 'onStop'>,
  paths: string[],
  load: () => T,
  onChange?: (value: T) => void,
): () => T {
  let current = load();
  const reload = (): void => {
    try {
      current = load();
      log.info({ paths }, 'configuration reloaded');
      onChange?.(current);
    } catch (error) {
      log.error(`The change was not applied. ${messageOf(error)}`);
    }
  };
  for (const path of paths) {
    watchFile(path, { interval: 500, persistent: false }, reload);
    onStop(() => unwatchFile(path, reload));
  }
  return () => current;
}
