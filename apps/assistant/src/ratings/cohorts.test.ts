import type { Side } from '@kb/agent/skills';
import { expect, it } from 'vitest';
import { anonymousTotals, type Sighting } from './cohorts.ts';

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
  ['enough people on each side', '+ + - .', '+ - -', [2, 1, 1, 2]],
  ['one rater, however often they rate', '+ + - .', '------ . .', NOTHING],
  ['two raters among many', '+ + - .', '+ - . . . .', NOTHING],
  ['too few on the stable side', '+ . .', '+ - -', NOTHING],
  ['a group of one, who did not rate', '+ + - .', '.', NOTHING],
  ['a group of three who all agree', '+ + - .', '- - -', NOTHING],
  ['one vote each, and a tie as down', '+ + - .', '++- +- +++', [2, 1, 2, 1]],
])('shows of %s', (_what, stable, canary, totals) => {
  expect(shown(week(FIRST, 'stable', stable), week(FIRST, 'canary', canary))).toEqual(totals);
});

it('shows the same whether or not any one member of a group that agrees has voted', () => {
  const stable = week(FIRST, 'stable', '+ + - .');
  for (const canary of ['- - - -', '. - - -', '- - . -'])
    expect(shown(stable, week(FIRST, 'canary', canary))).toEqual([2, 1, 0, 3]);
});

it('never moves by one person from one week to the next', () => {
  const first = [week(FIRST, 'stable', '+ + - .'), week(FIRST, 'canary', '+ - -')];
  const second = [week(SECOND, 'stable', '+ + - .'), week(SECOND, 'canary', '. . . -')];
  const third = week('2026-03-16', 'canary', '+ +');

  expect(shown(...first, ...second)).toEqual(shown(...first));
  expect(shown(...first, ...second, third)).toEqual([4, 2, 3, 3]);
});
