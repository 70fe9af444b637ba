import type { Search } from '../knowledge.ts';
import { languageOf } from '../wording.ts';
import { workplaceTermsIn } from './glossary.ts';
import type { Question } from './question.ts';
import type { Candidate } from './rank.ts';

/** For each verdict of the search, how much of the question the quote's surroundings must cover. */
const MIN_COVERAGE = {
  high: { section: 0.2, document: 0 },
  low: { section: 0.3, document: 0.55 },
  none: { section: Infinity, document: Infinity },
};

/** Whether to quote `best`, or to say that the knowledge base has nothing. */
export function isAnswerable(question: Question, { confidence }: Search, best: Candidate): boolean {
  // Across languages the search's verdict is all there is. A weak one that rests on a shared word
  // or two, rather than on meaning, is not enough.
  const isTrusted = confidence === 'high' || (confidence === 'low' && best.coverage === 0);
  if (isTrusted && languageOf(question.query) !== languageOf(best.quote))
    return sharesSubject(question, best);
  const { section, document } = MIN_COVERAGE[confidence];
  return best.coverage >= section && best.documentCoverage >= document;
}

/** Models mistake one subject for another across languages. The glossary can tell, for its own terms. */
function sharesSubject({ query }: Question, { source, headings, quote }: Candidate): boolean {
  const asked = workplaceTermsIn(query);
  const found = workplaceTermsIn([source.title, ...headings, quote].join('\n'));
  return asked.length === 0 || asked.some((term) => found.includes(term));
}
