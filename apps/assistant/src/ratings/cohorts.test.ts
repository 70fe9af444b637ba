import { fixedReply } from '@kb/agent/reply';
import { cohortId, type Side } from '@kb/agent/skills';
import { openDatabase } from '@kb/runtime/database';
import { emptyStore, stores } from '@kb/testkit';
import { expect, it, vi } from 'vitest';
import { migrationsFor, type Tables } from '../database.ts';
import { eraseConversations } from '../history/removing.ts';
import { prepareTurn } from '../history/saving.ts';
import { anonymousTotals, cohortRatings, type Sighting } from './cohorts.ts';
import { ratingKeys } from './keys.ts';
import { ratingsOf } from './ratings.ts';

const THUMBS = { '+': 'up', '-': 'down' } as const;
/** One word for each person: their thumbs, or a dot if they got a reply and rated nothing. */
const week = (monday: string, side: Side, people: string): Sighting[] =>
  people.split(' ').flatMap((thumbs, at) =>
    thumbs.split('').map((thumb) => ({
      side,
      week: monday,
      person: `${side} ${at}`,
      rating: THUMBS[thumb as '+'],
    })),
  );
const shown = (...sightings: Sighting[][]) => {
  const { stable, canary } = anonymousTotals(sightings.flat(), 3);
  return [stable.up, stable.down, canary.up, canary.down];
};
const [FIRST, SECOND] = ['2026-03-02', '2026-03-09'];
const NOTHING = [0, 0, 0, 0];

it.each([
  ['enough people on each side', '+ + - .', '+ - - .', [2, 1, 1, 2]],
  ['one rater, however often they rate', '+ + - .', '------ . . . .', NOTHING],
  ['two raters among many', '+ + - .', '+ - . . . .', NOTHING],
  ['too few on the stable side', '+ . . . .', '+ - - .', NOTHING],
  ['a group of one, who did not rate', '+ + - .', '.', NOTHING],
  ['a group of four who all agree', '+ + - .', '- - - -', NOTHING],
  ['a group of three, where each could work out the others', '+ + - .', '+ - -', NOTHING],
  ['one vote each, and a tie as down', '+ + - .', '++- +- +++ .', [2, 1, 2, 1]],
])('shows of %s', (_what, stable, canary, totals) => {
  expect(shown(week(FIRST, 'stable', stable), week(FIRST, 'canary', canary))).toEqual(totals);
});

it('shows the same whether or not any one member of a group that agrees has voted', () => {
  const stable = week(FIRST, 'stable', '+ + - .');
  for (const canary of ['- - - - -', '. - - - -', '- - . . -'])
    expect(shown(stable, week(FIRST, 'canary', canary))).toEqual([2, 1, 0, 3]);
});

it('never moves by one person from one week to the next', () => {
  const first = [week(FIRST, 'stable', '+ + - .'), week(FIRST, 'canary', '+ - - .')];
  const second = [week(SECOND, 'stable', '+ + - .'), week(SECOND, 'canary', '. . . -')];
  const third = week('2026-03-16', 'canary', '+ +');

  expect(shown(...first, ...second)).toEqual(shown(...first));
  expect(shown(...first, ...second, third)).toEqual([4, 2, 3, 3]);
});

it.for(stores)(
  "gives a week's totals when it is over, for the release's secret, on %s",
  async (store, context) => {
    const onStop = (stop: () => unknown) => context.onTestFinished(stop as () => void);
    const config = await emptyStore(context, store);
    const db = await openDatabase<Tables>(
      { name: 'assistant', config, onStop },
      migrationsFor('key'),
    );
    const keys = ratingKeys('key');
    const totals = async (secret: string) =>
      (await cohortRatings(db, keys, { KB_MODE: 'production', KB_RATING_MIN_PEOPLE: 3 }, secret))
        .canary;
    onStop(() => void vi.useRealTimers());

    vi.setSystemTime(`${FIRST}T09:00Z`);
    for (const { person: owner, rating } of week(FIRST, 'canary', '+ - - - . .')) {
      const save = await prepareTurn(db, keys, {
        owner,
        conversation: 'c',
        id: 't',
        question: '?',
      });
      await save({ steps: [], reply: fixedReply('So.', { cohort: cohortId('secret', 'canary') }) });
      await ratingsOf(db, keys, owner).rate('t', rating ?? null, '', {});
    }
    expect(await totals('secret')).toEqual({ up: 0, down: 0 });

    vi.setSystemTime(`${SECOND}T00:00Z`);
    expect(await totals('secret')).toEqual({ up: 1, down: 3 });
    expect(await totals('a guess')).toEqual({ up: 0, down: 0 });
    await eraseConversations(db, keys, 'canary 1');
    expect(await totals('secret')).toEqual({ up: 1, down: 2 });
  },
);
