import { messageOf, setting } from '@kb/runtime';
import type { Entry, Skipped } from './source.ts';

export const wikiSettings = {
  KB_WIKI_SYNC_SECONDS: setting.count
    .default(600)
    .describe(
      'The pause between two listings of a wiki, in which a permission change goes unseen.',
    ),
};

/** A sync has nobody waiting on it, so it allows a wiki more time than a tool call would. */
export const SYNC_PATIENCE = { timeoutMs: 60_000, patienceMs: 120_000 };

type Item = Entry | Skipped;

/**
 * Lists every part, such as a space, even after one fails, so that a permission change elsewhere
 * still applies. It then throws the first failure, so that nothing is deleted.
 */
export async function* listEach<Part>(
  parts: Iterable<Part>,
  list: (part: Part) => AsyncIterable<Item>,
  signal: AbortSignal,
): AsyncGenerator<Item> {
  const failures: unknown[] = [];
  for (const part of parts) {
    signal.throwIfAborted();
    try {
      yield* list(part);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** Tells the administrator, in the sync report, why people cannot find what is under `path`. */
export function readersNotice(path: string, notice: string): Skipped {
  return { key: `readers of ${path}`, path, skipped: notice };
}

export function unreadablePermissions(path: string, error: unknown): Skipped {
  return readersNotice(
    path,
    `Nobody can read this until its permissions can be read. ${messageOf(error)}`,
  );
}

/** Asks once for each key. Make one for each listing, so that no answer outlives it. */
export function memoised<Value>(
  find: (key: string) => Promise<Value>,
): (key: string) => Promise<Value> {
  const found = new Map<string, Promise<Value>>();
  return (key) => {
    const value = found.get(key) ?? find(key);
    found.set(key, value);
    return value;
  };
}
