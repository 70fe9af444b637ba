import { createHash } from 'node:crypto';
import { maskText } from '@kb/auth-audit';
import type { Db } from '../store/engine.ts';

const KEEP_DAYS = 90;
const MAX_QUERY = 200;
const MAX_MISSES = 5000;
/**
 * Counting people needs something that tells them apart. Each is given one of this many marks,
 * which many colleagues share, so a count may be low but is never high.
 */
const MARKS = 64;

export interface Miss {
  query: string;
  asker: string;
  day: string;
}

export interface Misses {
  record(query: string, personId: string): Promise<void>;
  forget(query: string, personId: string): Promise<void>;
  /** The newest first. */
  since(days: number): Promise<Miss[]>;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const daysAgo = (days: number): string =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

function rowFor(question: string, personId: string): Record<'id' | 'query' | 'asker', string> {
  const query = maskText(question).trim().replace(/\s+/g, ' ').slice(0, MAX_QUERY);
  const asker = String(digest(personId).readUInt8() % MARKS);
  return { id: digest(`${asker} ${query.toLowerCase()}`).toString('hex'), query, asker };
}

/** Questions that found no answer, with no name, no time of day and no personal numbers. */
export function createMisses(db: Db): Misses {
  let sweptOn = '';
  return {
    async record(question, personId) {
      const day = daysAgo(0);
      await db
        .insertInto('misses')
        .values({ ...rowFor(question, personId), day })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ day }))
        .execute();
      if (sweptOn !== day)
        await db.deleteFrom('misses').where('day', '<', daysAgo(KEEP_DAYS)).execute();
      sweptOn = day;
    },
    async forget(question, personId) {
      await db.deleteFrom('misses').where('id', '=', rowFor(question, personId).id).execute();
    },
    since: (days) =>
      db
        .selectFrom('misses')
        .select(['query', 'asker', 'day'])
        .where('day', '>=', daysAgo(days))
        .orderBy('day', 'desc')
        .orderBy('id')
        .limit(MAX_MISSES)
        .execute(),
  };
}
