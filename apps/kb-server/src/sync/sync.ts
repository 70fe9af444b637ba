import { messageOf } from '@kb/runtime';
import { canonicalAccess } from '../domain/access.ts';
import type { Entry, Skipped, Source } from '../sources/source.ts';
import type { KnownItem, Store } from '../store/store.ts';
import type { Lease } from './lease.ts';
import { type EntryReader, type Lane, laneOf, lanes } from './read-entry.ts';
import type { Problem, Reports, SyncReport } from './reports.ts';

export interface SyncOptions {
  source: Source;
  store: Store;
  reader: EntryReader;
  reports: Reports;
  lease: Pick<Lease, 'held'>;
  signal: AbortSignal;
}

export interface Sync {
  /** Lists the source and applies deletions and permissions. New text is read in the background. */
  check(): Promise<void>;
  /** Resolves when nothing is left to read. */
  settled(): Promise<void>;
}

const MAX_FAILURES_REPORTED = 100;
const REPORT_EVERY = 50;

/**
 * Keeps the index in step with one source. The index is the only record of progress, so a sync
 * that was interrupted resumes by itself. Listing never waits for reading, so a permission change
 * is not held up by a backlog of documents.
 */
export function createSync({ source, store, reader, reports, lease, signal }: SyncOptions): Sync {
  /** The entries to read, as last listed. One that is being read stays until it is stored. */
  const queue = new Map<string, Entry>();
  const draining = new Map<Lane, Promise<void>>();
  const failures = new Map<string, Problem>();
  let report: Omit<SyncReport, 'pending' | 'failed'> | undefined;
  let isNewRun = true;

  /** Applying a listing and storing a document take turns, so that neither undoes the other. */
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = turn.then(async () => ((await lease.held()) ? work() : queue.clear()));
    turn = done.catch(() => {});
    return done;
  }

  function count(change: 'added' | 'changed' | 'removed', amount = 1): void {
    if (!report || amount === 0) return;
    if (isNewRun) Object.assign(report, { added: 0, changed: 0, removed: 0 });
    isNewRun = false;
    report[change] += amount;
    report.changed_at = new Date().toISOString();
  }

  async function publish(): Promise<void> {
    const failed = [...failures.values()].slice(0, MAX_FAILURES_REPORTED);
    if (report) await reports.save(source.name, { ...report, pending: queue.size, failed });
  }

  async function apply(listed: Map<string, Entry | Skipped>, isComplete: boolean): Promise<void> {
    const known = await store.inventory(source.name);
    if (isComplete) {
      const gone = [...known].filter(([key]) => !listed.has(key));
      await store.remove(
        source.name,
        gone.map(([key]) => key),
      );
      count('removed', gone.filter(([, item]) => item.indexed).length);
    }

    const outdated: Entry[] = [];
    for (const [key, entry] of listed) {
      const item = known.get(key);
      if ('skipped' in entry) {
        if (item?.note === entry.skipped && !item.indexed) continue;
        await store.put({
          source: source.name,
          key,
          path: entry.path,
          version: '',
          access: [],
          note: entry.skipped,
        });
        if (item?.indexed) count('removed');
        continue;
      }
      if (item && isRelabelled(item, entry)) {
        await store.relabel({ source: source.name, ...entry });
        if (item.indexed && item.version === entry.version) count('changed');
      }
      if (item?.version !== entry.version) outdated.push(entry);
    }

    // What people can already find is corrected before anything new is added.
    outdated.sort((a, b) => Number(known.has(b.key)) - Number(known.has(a.key)));
    queue.clear();
    for (const entry of outdated) queue.set(entry.key, entry);
    for (const key of failures.keys()) {
      if (!queue.has(key) && (isComplete || listed.has(key))) failures.delete(key);
    }
  }

  async function index(entry: Entry): Promise<void> {
    const loaded = await entry.load(signal);
    const { content, note } =
      'skipped' in loaded ? { note: loaded.skipped } : await reader.parse(entry, loaded);
    await inTurn(async () => {
      // While it was being read, it may have been deleted, edited again or given other readers.
      const latest = queue.get(entry.key);
      if (latest?.version !== entry.version) return;
      const { key, path, version, access } = latest;
      const wasIndexed = (await store.inventory(source.name, key)).get(key)?.indexed;
      await store.put({ source: source.name, key, path, version, access, note }, content);
      queue.delete(key);
      failures.delete(key);
      if (content) count(wasIndexed ? 'changed' : 'added');
      else if (wasIndexed) count('removed');
      if (queue.size % REPORT_EVERY === 0) await publish();
    });
  }

  async function drain(lane: Lane): Promise<void> {
    for (let entry = next(lane); entry && !signal.aborted; entry = next(lane)) {
      try {
        await index(entry);
      } catch (error) {
        if (signal.aborted) return;
        queue.delete(entry.key);
        failures.set(entry.key, { path: entry.path, reason: messageOf(error) });
      }
    }
    reader.rest(lane);
    // If this fails, the next check publishes the same figures.
    if (!signal.aborted) await inTurn(publish).catch(() => {});
  }

  function next(lane: Lane): Entry | undefined {
    for (const entry of queue.values()) if (laneOf(entry) === lane) return entry;
    return undefined;
  }

  return {
    async check() {
      const checkedAt = new Date().toISOString();
      const listed = new Map<string, Entry | Skipped>();
      let error: string | undefined;
      try {
        for await (const entry of source.list(signal)) listed.set(entry.key, entry);
      } catch (cause) {
        error = messageOf(cause);
      }
      if (signal.aborted) return;

      await inTurn(async () => {
        const last = report ?? (await reports.all()).get(source.name);
        report = { added: 0, changed: 0, removed: 0, ...last, checked_at: checkedAt, error };
        isNewRun = queue.size === 0;
        await apply(listed, error === undefined);
        await publish();
      });
      for (const lane of lanes) {
        if (draining.has(lane) || !next(lane)) continue;
        draining.set(
          lane,
          drain(lane).finally(() => draining.delete(lane)),
        );
      }
    },
    async settled() {
      await Promise.all(draining.values());
    },
  };
}

function isRelabelled(item: KnownItem, { path, access }: Entry): boolean {
  return item.path !== path || item.access !== canonicalAccess(access);
}
