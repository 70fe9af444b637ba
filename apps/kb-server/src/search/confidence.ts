import type { Confidence } from '../domain/knowledge.ts';

/** What is known about one passage. Which parts are present depends on the models at hand. */
export interface Evidence {
  /** The share of the query's term weight that it holds. */
  coverage: number;
  closeness?: number;
  /** The reranker's log-odds. */
  judged?: number;
}

/** docs/search-quality.md says how the weights and thresholds were chosen, and how well they do. */
export function confidenceOf(passages: Evidence[], hasVectors: boolean): Confidence {
  const margins = passages.map(({ coverage, closeness, judged }) => {
    // The two models err on different questions, so together they do better than either.
    if (judged !== undefined) return 0.6 * (judged + 0.5 + 4 * ((closeness ?? 1) - 1));
    return hasVectors ? ((closeness ?? 0) + 0.4 * coverage - 0.9) * 8 : (coverage - 0.6) * 3.75;
  });
  const best = Math.max(...margins);
  return best >= 0 ? 'high' : best >= -1.5 ? 'low' : 'none';
}
