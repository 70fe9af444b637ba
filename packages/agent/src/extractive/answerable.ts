import type { Search } from '../knowledge.ts';
import { languageOf } from '../wording.ts';
import type { Question } from './question.ts';
import type { Candidate } from './rank.ts';

/** How much of the question the best sentence's section must cover, for each verdict of the search. */
const MIN_COVERAGE = { high: 0.2, low: 0.65, none: Infinity };

/** Whether to quote `best`, or to say that the knowledge base has nothing. */
export function isAnswerable(question: Question, { confidence }: Search, best: Candidate): boolean {
  // Across languages the search's verdict is all there is. A weak one that rests on a shared word
  // or two, rather than on meaning, is not enough.
  const isTrusted = confidence === 'high' || (confidence === 'low' && best.coverage === 0);
  if (isTrusted && languageOf(question.query) !== languageOf(best.quote)) return true;
  return best.coverage >= MIN_COVERAGE[confidence];
}
