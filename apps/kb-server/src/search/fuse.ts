import type { Match } from '../store/store.ts';

export interface Candidate extends Match {
  /** On the embedder's scale, if the passage was among the nearest. */
  closeness?: number;
}

/** What a passage that has every term of the query gains, against a closeness from 0 to 1. */
const KEYWORD_WEIGHT = 0.6;

/**
 * Adds the two scores, each on a scale that means the same for every query. Fusing by rank would
 * promote the best keyword match however poor, which ruins a question in another language.
 */
export function fuse(byTerms: Match[], queryWeight: number, byMeaning: Match[]): Candidate[] {
  // A passage that is missing from a list scored no more than that list's last.
  const floor = byMeaning.at(-1)?.score ?? 0;
  const fused = new Map<number, Candidate>(
    byMeaning.map((match) => [match.passageId, { ...match, closeness: match.score }]),
  );
  for (const match of byTerms) {
    const candidate = fused.get(match.passageId) ?? { ...match, score: floor };
    candidate.score += (KEYWORD_WEIGHT * match.score) / queryWeight;
    fused.set(match.passageId, candidate);
  }
  return [...fused.values()].sort((a, b) => b.score - a.score || a.passageId - b.passageId);
}

/** The first of each document's candidates. */
export function onePerDocument<T extends Match>(candidates: T[]): T[] {
  const seen = new Set<string>();
  return candidates.filter(({ documentId }) => !seen.has(documentId) && seen.add(documentId));
}
