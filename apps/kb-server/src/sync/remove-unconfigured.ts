import type { ServiceContext } from '@kb/runtime';
import { PUSHED, type Source } from '../sources/source.ts';
import type { Db } from '../store/engine.ts';
import type { Store } from '../store/store.ts';
import { createLease } from './lease.ts';
import { repeatOnOneReplica } from './repeat.ts';
import type { Reports } from './reports.ts';

const RETRY_MS = 2000;

/** The lease that a source's sync holds. */
export const syncOf = (name: string): string => `sync of ${name}`;

/** Nothing would keep the permissions of a source that is no longer configured up to date. */
export async function removeUnconfigured(
  context: Pick<ServiceContext, 'log' | 'onStop'>,
  { db, store, reports }: { db: Db; store: Store; reports: Reports },
  sources: Source[],
): Promise<void> {
  async function tryToRemove(name: string): Promise<boolean> {
    const lease = createLease(db, syncOf(name));
    try {
      if (!(await lease.held())) return false;
      await store.remove(name, [...(await store.inventory(name)).keys()]);
      await reports.forget(name);
      context.log.warn(`Removed the documents of ${name}, which is no longer configured.`);
      return true;
    } finally {
      await lease.release();
    }
  }

  for (const name of (await reports.all()).keys()) {
    if (name.startsWith(PUSHED) || sources.some((source) => source.name === name)) continue;
    let isRemoved = await tryToRemove(name);
    if (isRemoved) continue;
    // In a rolling update, a replica with the old settings syncs it until after this one starts.
    repeatOnOneReplica(context, db, `removal of ${name}`, () => ({
      async round() {
        isRemoved ||= await tryToRemove(name);
        return RETRY_MS;
      },
    }));
  }
}
