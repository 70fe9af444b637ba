import { isDeepStrictEqual } from 'node:util';
import { auditResults } from '@kb/auth-audit';
import type { Kysely, SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import type { AuditRecord } from './chain.ts';
import { columnsOf, type Row, type Tables } from './schema.ts';

const instant = z
  .union(
    [z.iso.datetime({ offset: true }), z.iso.date()],
    'must be a date or a time, such as 2026-03-01 or 2026-03-01T09:00:00Z',
  )
  .transform((text) => new Date(text).toISOString());
const position = z.coerce.number().int().nonnegative();

export const auditFilterSchema = z.strictObject({
  person: z.string().optional(),
  server: z.string().optional(),
  tool: z.string().optional(),
  result: z.enum(auditResults).optional(),
  trace_id: z.string().optional(),
  since: instant.optional(),
  until: instant.optional(),
  /** By `seq`, and exclusive. */
  after: position.optional(),
  before: position.optional(),
});
export type AuditFilter = z.output<typeof auditFilterSchema>;

export type CallSummary = Pick<Row, 'time' | 'server' | 'tool' | 'result' | 'latency_ms'>;

export interface AuditQueries {
  /** The newest records that match, newest first. */
  find: (filter: AuditFilter, limit: number) => Promise<AuditRecord[]>;
  /** Every row that matches, oldest first, a page at a time. */
  pages: (filter: AuditFilter) => AsyncIterable<Row[]>;
  /** Like `find`, for charts: it reads no record's text. */
  summaries: (filter: AuditFilter, limit: number) => Promise<CallSummary[]>;
}

const PAGE = 500;

export function auditQueries(db: Kysely<Tables>): AuditQueries {
  function matching(filter: AuditFilter): SelectQueryBuilder<Tables, 'audit_records', object> {
    const { since, until, after, before, ...equal } = filter;
    let query = db.selectFrom('audit_records').where((where) => where.and(equal));
    if (since) query = query.where('time', '>=', since);
    if (until) query = query.where('time', '<', until);
    if (after !== undefined) query = query.where('seq', '>', after);
    if (before !== undefined) query = query.where('seq', '<', before);
    return query;
  }

  return {
    async find(filter, limit) {
      const rows = await matching(filter).selectAll().orderBy('seq', 'desc').limit(limit).execute();
      return rows.flatMap((row) => recordIn(row) ?? []);
    },
    async *pages(filter) {
      for (let { after } = filter; ;) {
        const rows = await matching({ ...filter, after })
          .selectAll()
          .orderBy('seq')
          .limit(PAGE)
          .execute();
        if (rows.length > 0) yield rows;
        if (rows.length < PAGE) return;
        after = rows.at(-1)?.seq;
        // SQLite answers without yielding, and a long walk must not hold up calls.
        await new Promise(setImmediate);
      }
    },
    summaries: (filter, limit) =>
      matching(filter)
        .select(['time', 'server', 'tool', 'result', 'latency_ms'])
        .orderBy('time', 'desc')
        .limit(limit)
        .execute(),
  };
}

/** The row's record, unless its columns disagree with it: editing one would hide it from searches. */
export function recordIn({ record: text, ...columns }: Row): AuditRecord | undefined {
  try {
    const record = JSON.parse(text) as AuditRecord;
    return isDeepStrictEqual(columnsOf(record), columns) ? record : undefined;
  } catch {
    return undefined;
  }
}
