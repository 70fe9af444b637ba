import { expect, it } from 'vitest';
import { score } from './scores.ts';

it('scores graded relevance as trec_eval does, and counts declines apart', () => {
  const relevant = new Map([
    ['a', 2],
    ['b', 1],
    ['c', 1],
  ]);
  const scores = score([
    { text: '', relevant, paths: ['b', 'x', 'a'], answered: true },
    { text: '', relevant, paths: [], answered: false },
    { text: '', relevant: new Map(), paths: ['x'], answered: false },
  ]);
  // (1/1 + 2/2) / (2/1 + 1/1.585 + 1/2) = 0.6388 for the first question, and 0 for the second.
  expect(scores).toEqual({
    answerable: 2,
    unanswerable: 1,
    ndcg_at_10: 0.3194,
    recall_at_10: 0.3333,
    right_first: 0.5,
    answered_right: 0.5,
    declined: 1,
  });
});
