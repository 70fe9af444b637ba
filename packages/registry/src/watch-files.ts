import { unwatchFile, watchFile } from 'node:fs';
import { messageOf, type ServiceContext } from '@kb/runtime';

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
