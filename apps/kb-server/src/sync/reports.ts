import type { Db } from '../store/engine.ts';

export interface Problem {
  path: string;
  reason: string;
}

/** A source's last sync, as any replica can read it. */
export interface SyncReport {
  /** When the source was last listed. */
  checked_at: string;
  /** Why that listing did not finish. Nothing was deleted. */
  error?: string;
  /** Documents that are waiting to be read. */
  pending: number;
  /** The counts are those of the last sync that changed anything, which was at this time. */
  changed_at?: string;
  added: number;
  changed: number;
  removed: number;
  /** Documents that could not be fetched. They keep their old text, and are tried again. */
  failed: Problem[];
}

export interface Reports {
  save(source: string, report: SyncReport): Promise<void>;
  all(): Promise<Map<string, SyncReport>>;
  forget(source: string): Promise<void>;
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
    async all() {
      const rows = await db.selectFrom('sources').selectAll().execute();
      return new Map(rows.map(({ name, report }) => [name, JSON.parse(report) as SyncReport]));
    },
  };
}
