import type { Match } from '../store/store.ts';

export interface Candidate extends Match {
  /** On the embedder's scale, if the passage was among the nearest. */
  closeness?: number;
}

/** What a point of BM25 adds to a closeness from 0 to 1. More matched words are more evidence. */
const PER_POINT = 0.02;
/** And what having every term adds, for a query too short to score many points, such as a form's number. */
const FOR_ALL_TERMS = 0.25;

/** What a document's second, third and fourth passages add, of their lead over the thirtieth of all. */
const SUPPORT = [0.2, 0.1, 0.05];
const ALSO_RAN = 30;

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
    candidate.score += match.score * (PER_POINT + FOR_ALL_TERMS / queryWeight);
    fused.set(match.passageId, candidate);
  }
  return [...fused.values()].sort(bestFirst);
}

/** A document that is about the question matches in several places. One that mentions it, in one. */
export function withSupport(candidates: Candidate[]): Candidate[] {
  const ranked = candidates.map((candidate) => ({ ...candidate })).sort(bestFirst);
  const leaders = ranked.slice(0, ALSO_RAN);
  const floor = leaders.at(-1)?.score ?? 0;
  for (const best of onePerDocument(leaders)) {
    const others = leaders.filter(
      (other) => other !== best && other.documentId === best.documentId,
    );
    for (const [at, share] of SUPPORT.entries())
      best.score += share * ((others[at]?.score ?? floor) - floor);
  }
  return ranked.sort(bestFirst);
}

function bestFirst(a: Match, b: Match): number {
  return b.score - a.score || a.passageId - b.passageId;
}

/** The first of each document's candidates. */
export function onePerDocument<T extends Match>(candidates: T[]): T[] {
  const seen = new Set<string>();
  return candidates.filter(({ documentId }) => !seen.has(documentId) && seen.add(documentId));
}
