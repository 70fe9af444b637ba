import { setImmediate as nextTurn } from 'node:timers/promises';
import { cohortId, type CohortRatings, type Side } from '@kb/agent/skills';
import type { Rating } from '../api.ts';
import { type Database, timeIn } from '../database.ts';
import type { AssistantConfig } from '../settings.ts';
import type { RatingKeys } from './keys.ts';
import { ratingsOf } from './ratings.ts';
import { weekOf } from './week.ts';

/** A reply that a person got from one side of a Skill's release, or their rating of one. */
export interface Sighting {
  side: Side;
  person: string;
  week: string;
  rating?: Rating;
}

const SIDES = ['stable', 'canary'] as const;
/**
 * "All five said no" tells how each of them voted. So no count comes closer than this to the number
 * of people on its side. It is two, because the admin may be one of them, and knows their own vote.
 */
const UNACCOUNTED_PEOPLE = 2;

/** The totals by which the two versions of a Skill are compared. `secret` is their release's. */
export async function cohortRatings(
  db: Database,
  keys: RatingKeys,
  config: Pick<AssistantConfig, 'KB_MODE' | 'KB_RATING_MIN_PEOPLE'>,
  secret: string,
): Promise<CohortRatings> {
  const sightings: Sighting[] = [];
  for (const side of SIDES) {
    const turns = await db
      .selectFrom('turns')
      .select(['owner', 'id', 'asked_at'])
      .where('cohort', '=', cohortId(secret, side))
      .execute();
    const byPerson = new Map<string, string[]>();
    for (const { owner, id, asked_at } of turns) {
      sightings.push({ side, person: owner, week: weekOf(asked_at) });
      byPerson.set(owner, [...(byPerson.get(owner) ?? []), id]);
    }
    for (const [person, ids] of byPerson) {
      for (const { week, rating } of (await ratingsOf(db, keys, person).find(ids)).values())
        sightings.push({ side, person, week, rating });
      // SQLite answers without yielding, and a long count must not hold up the chat.
      await nextTurn();
    }
  }

  // In the demo anyone can sign in as anyone, and there are only six people to leave out.
  if (config.KB_MODE === 'demo') return anonymousTotals(sightings, config.KB_RATING_MIN_PEOPLE, 0);
  // As in the list of ratings: a total that moved right after someone's question would name them.
  const thisWeek = weekOf(timeIn());
  const past = sightings.filter(({ week }) => week < thisWeek);
  return anonymousTotals(past, config.KB_RATING_MIN_PEOPLE);
}

/**
 * An admin knows from the audit log who is on each side. So a week's votes are added only if each
 * side that was used has enough of them, and otherwise wait to be counted with the next week's.
 * Both sides wait together, since the list of all ratings, less one side's, would give the other's.
 */
export function anonymousTotals(
  sightings: Sighting[],
  minPeople: number,
  unaccounted = UNACCOUNTED_PEOPLE,
): CohortRatings {
  const totals = { stable: { up: 0, down: 0 }, canary: { up: 0, down: 0 } };
  let waiting: Sighting[] = [];
  for (const week of new Set(sightings.map((sighting) => sighting.week).toSorted())) {
    waiting = [...waiting, ...sightings.filter((sighting) => sighting.week === week)];
    const bySide = SIDES.map((side) => {
      const own = waiting.filter((sighting) => sighting.side === side);
      return { side, ...votesIn(own, unaccounted), wasUsed: own.length > 0 };
    });
    if (bySide.some(({ up, down, wasUsed }) => wasUsed && up + down < minPeople)) continue;
    for (const { side, up, down } of bySide) {
      totals[side].up += up;
      totals[side].down += down;
    }
    waiting = [];
  }
  return totals;
}

/** Each person has one vote, so that no one decides a release alone. It is up if most of their thumbs are. */
function votesIn(sightings: Sighting[], unaccounted: number): Record<Rating, number> {
  const balances = new Map<string, number>();
  for (const { person, rating } of sightings)
    if (rating) balances.set(person, (balances.get(person) ?? 0) + (rating === 'up' ? 1 : -1));
  const up = [...balances.values()].filter((balance) => balance > 0).length;

  const people = new Set(sightings.map(({ person }) => person)).size;
  const mostAlike = Math.max(0, people - unaccounted);
  return { up: Math.min(up, mostAlike), down: Math.min(balances.size - up, mostAlike) };
}
