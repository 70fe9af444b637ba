import type { Question } from './question-sets.ts';

export interface Outcome extends Question {
  /** The documents found or cited, best first. */
  paths: string[];
  /** Whether it gave them as an answer, rather than as the nearest. */
  answered: boolean;
}

/** Shares from 0 to 1. One is null when no question of its kind was asked. */
export interface Scores {
  answerable: number;
  unanswerable: number;
  ndcg_at_10: number | null;
  recall_at_10: number | null;
  right_first: number | null;
  answered_right: number | null;
  declined: number | null;
}

function discountedGain(gains: number[]): number {
  return gains.slice(0, 10).reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);
}

export function isRight({ paths, relevant, answered }: Outcome): boolean {
  return relevant.size === 0 ? !answered : answered && relevant.has(paths[0] ?? '');
}

export function score(outcomes: Outcome[]): Scores {
  const answerable = outcomes.filter(({ relevant }) => relevant.size > 0);
  const unanswerable = outcomes.filter(({ relevant }) => relevant.size === 0);
  const mean = (of: Outcome[], measure: (outcome: Outcome) => number | boolean): number | null =>
    of.length === 0
      ? null
      : Number(
          (of.reduce((sum, outcome) => sum + Number(measure(outcome)), 0) / of.length).toFixed(4),
        );

  return {
    answerable: answerable.length,
    unanswerable: unanswerable.length,
    ndcg_at_10: mean(
      answerable,
      ({ paths, relevant }) =>
        discountedGain(paths.map((path) => relevant.get(path) ?? 0)) /
        discountedGain([...relevant.values()].sort((a, b) => b - a)),
    ),
    recall_at_10: mean(
      answerable,
      ({ paths, relevant }) =>
        paths.slice(0, 10).filter((path) => relevant.has(path)).length / relevant.size,
    ),
    right_first: mean(answerable, ({ paths, relevant }) => relevant.has(paths[0] ?? '')),
    answered_right: mean(answerable, isRight),
    declined: mean(unanswerable, isRight),
  };
}
