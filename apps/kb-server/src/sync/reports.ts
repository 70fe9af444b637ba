import type { Access } from '../domain/access.ts';
import type { Db } from '../store/engine.ts';
import type { Changes } from './changes.ts';

export interface Problem {
  path: string;
  reason: string;
}

/** A source's last sync, as any replica can read it. */
export interface SyncReport extends Changes {
  /** When the source was last listed. */
  checked_at: string;
  /** When it was last listed whole, and so when all its permissions were last read. */
  verified_at?: string;
  /** Why it, or a part of it, could not be listed. Nothing there was deleted. */
  error?: string;
  /** Documents that nobody can read, because of a restriction that was not understood. */
  locked?: number;
  /** The settings no longer name it. */
  is_unconfigured?: boolean;
  /** Documents that are waiting to be read. */
  pending: number;
  /** Those of them that wait only because the readers have changed. */
  rereading?: number;
  /** Those of the others that wait only for OCR. */
  pending_scans?: number;
  /** The changes are those of the last sync that changed anything, which was at this time. */
  changed_at?: string;
  /** An `ingest` has sent its listing, and whether the changes are yet its own. */
  run?: 'listed' | 'changing';
  /** Documents that could not be fetched or read, and are tried again. */
  failed: Problem[];
}

export interface Reports {
  save(source: string, report: SyncReport): Promise<void>;
  all(): Promise<Map<string, SyncReport>>;
  forget(source: string): Promise<void>;
  /** The readers last given for the whole of a pushed source, which its new documents get too. */
  defaultReaders(source: string): Promise<Access | undefined>;
  setDefaultReaders(source: string, readers: Access): Promise<void>;
}

export function createReports(db: Db): Reports {
  return {
    async save(name, content) {
      const report = JSON.stringify(content);
      await db
        .insertInto('sources')
        .values({ name, report })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ report }))
        .execute();
    },
    async forget(name) {
      await db.deleteFrom('sources').where('name', '=', name).execute();
    },
    async defaultReaders(name) {
      const query = db.selectFrom('sources').select('readers').where('name', '=', name);
      const readers = (await query.executeTakeFirst())?.readers;
      return readers ? (JSON.parse(readers) as Access) : undefined;
    },
    async setDefaultReaders(name, access) {
      const readers = JSON.stringify(access);
      await db.updateTable('sources').set({ readers }).where('name', '=', name).execute();
    },
    async all() {
      const rows = await db.selectFrom('sources').selectAll().execute();
      return new Map(rows.map(({ name, report }) => [name, JSON.parse(report) as SyncReport]));
    },
  };
}
