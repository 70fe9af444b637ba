import { indexTerms } from '@kb/text';
import type { Copy, Match } from '../store/store.ts';
import { identifierTerms, looseCodeTerms } from './identifiers.ts';

const termsOf = (text: string): string[] => [
  ...indexTerms(text),
  ...identifierTerms(text),
  ...looseCodeTerms(text),
];

/**
 * Leaves one of each document's copies among the matches. `copies` holds only what the reader may
 * read, so a hidden copy never takes the place. The one kept has most of the query's words in its
 * path, and then the shortest path, as an original has. Another is kept too if the query names it
 * by a word that tells it apart, as "Contoso and Northwind" does for two vendors' folders.
 */
export function withoutCopies<T extends Match>(matches: T[], copies: Copy[], query: string): T[] {
  if (copies.length === 0) return matches;
  const asked = new Set(termsOf(query));
  const matched = new Set(matches.map(({ documentId }) => documentId));
  const ranked = [...new Map(copies.map((copy) => [copy.id, copy])).values()]
    .filter(({ id }) => matched.has(id))
    .map((copy) => ({
      ...copy,
      named: new Set(termsOf(copy.path).filter((term) => asked.has(term))),
    }))
    .sort(
      (a, b) =>
        b.named.size - a.named.size || a.path.length - b.path.length || (a.id < b.id ? -1 : 1),
    );

  /** For each text, the query's words that the paths of its kept copies have. */
  const covered = new Map<string, string[]>();
  const dropped = new Set<string>();
  for (const { id, fingerprint, named } of ranked) {
    const words = covered.get(fingerprint);
    if (words && [...named].every((term) => words.includes(term))) dropped.add(id);
    else covered.set(fingerprint, [...(words ?? []), ...named]);
  }
  return matches.filter(({ documentId }) => !dropped.has(documentId));
}
