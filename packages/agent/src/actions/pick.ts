import { indexTerms } from '@kb/text';
import { z } from 'zod';
import type { Action } from '../skills/actions.ts';

/** An item of a list, with the arguments that stand for it. */
export interface Candidate {
  label: string;
  arguments: Record<string, unknown>;
}

const items = z.array(z.record(z.string(), z.unknown())).catch([]);

/**
 * The items that share most words with what the person called theirs. `isSure` when there is one,
 * with most of those words. With no words, or none shared, they are all equally likely.
 */
export function candidatesIn(
  result: Record<string, unknown>,
  { list, by, gives }: NonNullable<Action['pick']>,
  words: string,
): { candidates: Candidate[]; isSure: boolean; isMiss: boolean } {
  const wanted = [...new Set(indexTerms(words))];
  const scored = items.parse(result[list]).map((item) => {
    const label = String(item[by]);
    const terms = new Set(indexTerms(label));
    const given = Object.entries(gives).map(
      ([argument, field]) => [argument, item[field]] as const,
    );
    const shared = wanted.filter((term) => terms.has(term)).length;
    // Of "Buy milk" and "Buy milk and eggs", the first is the one that "buy milk" names.
    const isExact = shared > 0 && shared === terms.size && shared === wanted.length;
    return { label, arguments: Object.fromEntries(given), score: shared + Number(isExact) };
  });
  const top = Math.max(0, ...scored.map(({ score }) => score));
  const candidates = scored.filter(({ score }) => score === top);
  return {
    candidates,
    isSure: candidates.length === 1 && top > wanted.length / 2,
    isMiss: wanted.length > 0 && top === 0,
  };
}
