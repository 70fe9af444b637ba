import type { Search } from '../knowledge.ts';
import { languageOf } from '../wording.ts';
import { workplaceTermsIn } from './glossary.ts';
import type { Question } from './question.ts';
import type { Candidate } from './rank.ts';

/** How much of the question the best sentence's section must cover, for each verdict of the search. */
const MIN_COVERAGE = { high: 0.2, low: 0.65, none: Infinity };

/** Whether to quote `best`, or to say that the knowledge base has nothing. */
export function isAnswerable(question: Question, { confidence }: Search, best: Candidate): boolean {
  // Across languages the search's verdict is all there is. A weak one that rests on a shared word
  // or two, rather than on meaning, is not enough.
  const isTrusted = confidence === 'high' || (confidence === 'low' && best.coverage === 0);
  if (isTrusted && languageOf(question.query) !== languageOf(best.quote))
    return sharesSubject(question, best);
  return best.coverage >= MIN_COVERAGE[confidence];
}

/** Models mistake one subject for another across languages. The glossary can tell, for its own terms. */
function sharesSubject({ query }: Question, { source, headings, quote }: Candidate): boolean {
  const asked = workplaceTermsIn(query);
  const found = workplaceTermsIn([source.title, ...headings, quote].join('\n'));
  return asked.length === 0 || asked.some((term) => found.includes(term));
}
