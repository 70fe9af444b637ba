import type { Reranker } from '../models/model.ts';

/** After a passage that so plainly answers, reading more would only cost time. */
const PLAINLY_ANSWERS = 3;
/** Past this many searches at once, the rest go without the reranker rather than queue for it. */
const MAX_AT_ONCE = 2;

export type Judge = (
  reranker: Reranker,
  question: string,
  passages: string[],
) => Promise<number[] | undefined>;

/** Log-odds for the first passages, or undefined when the reranker is too busy. */
export function createJudge(): Judge {
  let running = 0;
  return async (reranker, question, passages) => {
    if (running >= MAX_AT_ONCE) return undefined;
    running++;
    try {
      const first = await reranker.judge(question, passages.slice(0, 1));
      if (Math.max(...first) >= PLAINLY_ANSWERS) return first;
      return [...first, ...(await reranker.judge(question, passages.slice(1)))];
    } finally {
      running--;
    }
  };
}
