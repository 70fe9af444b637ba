import type { ServiceContext } from '@kb/runtime';
import type { Source } from '../sources/source.ts';
import type { Db } from '../store/engine.ts';
import type { Store } from '../store/store.ts';
import { createEntryReader, type EntryReader } from './read-entry.ts';
import { repeatOnOneReplica } from './repeat.ts';
import { createReports, type Reports } from './reports.ts';
import { createSync } from './sync.ts';
import { syncOf, withholdUnconfigured } from './unconfigured.ts';

export interface Syncing {
  reader: EntryReader;
  reports: Reports;
  /** Documents that are waiting to be read. A source that has yet to be listed counts as one. */
  pending(): Promise<number>;
  /** Whether the folder has been read since this replica started. A wiki is not waited for, and scans only briefly. */
  ready(): Promise<boolean>;
}

const EXPIRY_TICK_MS = 2000;
/** Time enough for OCR to read a few pages. The rest become searchable while the server serves. */
const SCANS_WAIT_MS = 15_000;

/** Keeps every source in step with the index until the service stops. */
export async function syncSources(
  context: Pick<ServiceContext, 'log' | 'onStop'>,
  { db, store }: { db: Db; store: Store },
  sources: Source[],
  parseTimeLimitMs: number,
): Promise<Syncing> {
  const reports = createReports(db);
  const checkedBeforeStart = (await reports.all()).get('folder')?.checked_at;
  const reader = createEntryReader(parseTimeLimitMs);
  let isReady = !sources.some(({ name }) => name === 'folder');
  let onlyScansSince: number | undefined;

  await withholdUnconfigured(context, { db, store, reports }, sources);
  for (const source of sources) {
    repeatOnOneReplica(context, db, syncOf(source.name), (lease, signal) => {
      const sync = createSync({ source, store, reader, reports, lease, signal, log: context.log });
      // If the database is away, the next tick tries again.
      const expiry = setInterval(() => void sync.expire().catch(() => {}), EXPIRY_TICK_MS);
      signal.addEventListener('abort', () => {
        clearInterval(expiry);
        reader.close();
      });
      return {
        round: () => sync.check().then(() => source.intervalMs),
        settled: () => sync.settled(),
      };
    });
  }
  context.onStop(() => reader.close());

  return {
    reader,
    reports,
    async pending() {
      const all = await reports.all();
      return sources.reduce((sum, { name }) => sum + (all.get(name)?.pending ?? 1), 0);
    },
    async ready() {
      const report = (await reports.all()).get('folder');
      if (!report || report.checked_at === checkedBeforeStart) return isReady;
      // What is only being read again can be searched meanwhile, however long that takes.
      const unread = report.pending - (report.rereading ?? 0);
      if (unread === report.pending_scans) onlyScansSince ??= Date.now();
      isReady ||= unread === 0 || Date.now() - (onlyScansSince ?? Infinity) > SCANS_WAIT_MS;
      return isReady;
    },
  };
}
