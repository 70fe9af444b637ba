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
  const margins = passages.map(({ coverage, closeness = 0, judged }) => {
    if (judged !== undefined) return judged + 2.75;
    return hasVectors ? (closeness + 0.4 * coverage - 0.9) * 8 : (coverage - 0.5) * 5;
  });
  const best = Math.max(...margins);
  return best >= 0 ? 'high' : best >= -1.5 ? 'low' : 'none';
}
