import { emptyStore, type stores } from '@kb/testkit';
import type { TestContext } from 'vitest';
import { ANY_EMPLOYEE } from '../domain/access.ts';
import { AwaitsOcrError } from '../files/ocr/scanning.ts';
import { readFile } from '../files/read-file.ts';
import type { Source } from '../sources/source.ts';
import type { Db } from '../store/engine.ts';
import { openStore } from '../store/open-store.ts';
import type { Store } from '../store/store.ts';
import { documentId } from '../store/writes.ts';
import { type EntryReader, type Lane, readingOf } from './read-entry.ts';
import { createReports, type Reports, type SyncReport } from './reports.ts';
import { createSync, type Sync } from './sync.ts';

export interface TestSync {
  db: Db;
  store: Store;
  reports: Reports;
  /** The paths parsed so far, and what to do before each. */
  parser: { parsed: string[]; before?: (path: string, lane?: Lane) => unknown };
  /** A new sync of the source, as after a restart. */
  start: (signal?: AbortSignal) => Sync & { run: () => Promise<void> };
  report: () => Promise<SyncReport | undefined>;
  text: (key: string, ...groups: string[]) => Promise<string | undefined>;
}

/** A source and a real store, with each listing made by the test and files parsed in this process. */
export async function openTestSync(
  context: TestContext,
  source: Source,
  kind: (typeof stores)[number] = 'SQLite',
): Promise<TestSync> {
  const onStop = (stop: () => unknown): void =>
    context.onTestFinished(async () => {
      await stop();
    });
  const { db, store } = await openStore({
    name: 'kb',
    config: await emptyStore(context, kind),
    onStop,
  });
  const reports = createReports(db);
  const parser: TestSync['parser'] = { parsed: [] };
  const reader: EntryReader = {
    async parse(entry, loaded, lane) {
      await parser.before?.(entry.path, lane);
      parser.parsed.push(entry.path);
      return readFile({ ...entry, body: loaded.body }, { defer: lane !== 'scans' }).then(
        (file) => readingOf(file, loaded),
        (error: unknown) => ({ note: String(error), awaitsOcr: error instanceof AwaitsOcrError }),
      );
    },
    rest() {},
    close() {},
  };

  return {
    db,
    store,
    reports,
    parser,
    start(signal = new AbortController().signal) {
      const lease = { held: (): Promise<boolean> => Promise.resolve(true) };
      const sync = createSync({
        source,
        reader,
        lease,
        store,
        reports,
        signal,
        log: { warn() {} },
      });
      return { ...sync, run: () => sync.check().then(() => sync.settled()) };
    },
    report: async () => (await reports.all()).get(source.name),
    async text(key, ...groups) {
      const view = await store.viewOf({ ...ANY_EMPLOYEE, groups });
      return (await store.document(documentId(source.name, key), view))?.text;
    },
  };
}
