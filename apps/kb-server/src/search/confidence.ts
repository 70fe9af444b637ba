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
export function confidenceOf(
  passages: Evidence[],
  { hasVectors, documentCoverage }: { hasVectors: boolean; documentCoverage: number },
): Confidence {
  const margins = passages.map(({ coverage, closeness, judged }) => {
    // The two models err on different questions, so together they do better than either.
    if (judged !== undefined) return 0.6 * (judged + 0.5 + 4 * ((closeness ?? 1) - 1));
    return hasVectors ? ((closeness ?? 0) + 0.4 * coverage - 0.9) * 8 : (coverage - 0.6) * 3.75;
  });
  const best = Math.max(...margins);
  if (best >= 0) return 'high';
  // Models undervalue a question that is put as a story. Its words, spread over a document, speak for it.
  return best + Math.max(1.5, 6 * (documentCoverage - 0.2)) >= 0 ? 'low' : 'none';
}

/** The share of the query's term weight that these passages hold between them. */
export function coverageOf(passages: { terms: string }[], weights: Map<string, number>): number {
  const terms = ` ${passages.map((passage) => passage.terms).join(' ')} `;
  let [held, all] = [0, 0];
  for (const [term, weight] of weights) {
    all += weight;
    if (terms.includes(` ${term} `)) held += weight;
  }
  return held / (all || 1);
}
