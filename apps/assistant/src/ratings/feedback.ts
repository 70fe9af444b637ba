import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import type { Rating } from '../api.ts';
import { type Database, type Tables, timeIn } from '../database.ts';
import type { AssistantConfig } from '../settings.ts';
import type { RatingKeys } from './keys.ts';
import type { ShownAnswer } from './shown-answer.ts';
import { weekAfter, weekOf } from './week.ts';

type Config = Pick<AssistantConfig, 'KB_MODE' | 'KB_RATING_MIN_PEOPLE'>;

export interface AnonymousRating {
  week: string;
  rating: Rating;
  comment: string;
  /** The id of the document that the reply showed first. */
  document?: string;
  /** For the owners' queue, and only with `document`. */
  forOwners?: { item: string; answer?: ShownAnswer };
}

export interface Selection {
  rating?: Rating;
  offset?: number;
  limit?: number;
  forOwners?: boolean;
}

/** Rows in one statement. A thumbs-down holds its answer, in several kilobytes. */
const BATCH = 100;

/**
 * What others may see of the ratings. An administrator also reads the audit log, which says who was
 * shown which document at what time. So there is no question, no time, and no order within a week;
 * a week appears all at once, when it is over; and a document is named only if enough people were
 * shown it in that week. Thumbs-down come first, so that no number of thumbs-up can bury one.
 */
export async function anonymousRatings(
  db: Database,
  keys: RatingKeys,
  config: Config,
  { rating, offset = 0, limit = BATCH, forOwners = false }: Selection = {},
): Promise<AnonymousRating[]> {
  const weeks = [...(await releasedWeeks(db, config, rating)).keys()];
  if (weeks.length === 0) return [];
  const inOrder = db
    .selectFrom('ratings')
    .selectAll()
    .where('week', 'in', weeks)
    .where('rating', 'in', rating ? [rating] : ['down', 'up'])
    .orderBy('rating')
    .orderBy('week', 'desc')
    .orderBy('id');

  const commonByWeek = new Map<string, Set<string>>();
  const listed: AnonymousRating[] = [];
  for (let from = 0; from < limit && listed.length === from; from += BATCH) {
    const batch = inOrder.offset(offset + from).limit(Math.min(BATCH, limit - from));
    for (const { id, sealed_document, ...said } of await batch.execute()) {
      const common = commonByWeek.get(said.week) ?? (await commonDocuments(db, config, said.week));
      commonByWeek.set(said.week, common);
      const { document, answer } = await keys.open(sealed_document);
      const isNamed = document !== '' && common.has(document);
      listed.push({
        ...said,
        document: isNamed ? document : undefined,
        forOwners: isNamed && forOwners ? { item: keys.itemOf(id), answer } : undefined,
      });
    }
    await nextTurn();
  }
  return listed;
}

/** The weeks whose ratings may be shown, with how many each has. */
export async function releasedWeeks(
  db: Database,
  config: Config,
  rating?: Rating,
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('ratings')
    .select(({ fn }) => ['week', fn.countAll<number | string>().as('count')])
    .where('rating', 'in', rating ? [rating] : ['down', 'up'])
    .groupBy('week')
    .execute();
  const released = new Map<string, number>();
  for (const { week, count } of rows) {
    // In the demo anyone can sign in as anyone, so waiting would hide nothing.
    if (config.KB_MODE !== 'demo') {
      if (week >= weekOf(timeIn())) continue;
      const { people } = await askersIn(db, week).executeTakeFirstOrThrow();
      if (Number(people) < config.KB_RATING_MIN_PEOPLE) continue;
      await nextTurn();
    }
    released.set(week, Number(count));
  }
  return released;
}

function askersIn(
  db: Database,
  week: string,
): SelectQueryBuilder<Tables, 'turns', { people: number | string }> {
  return db
    .selectFrom('turns')
    .select(({ fn }) => fn.count<number | string>('owner').distinct().as('people'))
    .where('asked_at', '>=', week)
    .where('asked_at', '<', weekAfter(week));
}

/** The documents that enough people were shown first in a week. */
async function commonDocuments(db: Database, config: Config, week: string): Promise<Set<string>> {
  const rows = await askersIn(db, week).select('document').groupBy('document').execute();
  const common = rows.filter(({ people }) => Number(people) >= config.KB_RATING_MIN_PEOPLE);
  return new Set(common.map(({ document }) => document));
}
