import { keywords, sentenceSpans } from '@kb/text';
import type { Document, Hit } from '../knowledge.ts';
import { inPolicyWords } from './glossary.ts';
import type { Question } from './question.ts';

/** A sentence that could be quoted, and how well it fits the question. */
export interface Candidate {
  source: Hit;
  quote: string;
  /** Its place among its document's sentences. */
  position: number;
  /** The headings above it, outermost first. */
  headings: string[];
  terms: ReadonlySet<string>;
  /** The question's terms that it, its headings or its document's title holds. */
  matched: string[];
  /** The share of the question's weight, from 0 to 1, that its section and title account for. */
  coverage: number;
  /** The same for its whole document. */
  documentCoverage: number;
  score: number;
}

type Sentence = Pick<Candidate, 'source' | 'quote' | 'position' | 'headings' | 'terms'> & {
  /** Terms of its headings and its document's title. */
  above: ReadonlySet<string>;
  /** Terms of every sentence under the same heading. */
  section: Set<string>;
  opensSection: boolean;
};

const MAX_QUOTE = 500;
const ENTITLES = /\b(?:entitled|eligible|gets?|receives?|earns?|accrues?)\b|享[有受]|可休/i;
const withoutLinks = (text: string): string => text.replace(/\]\([^)]*\)|https?:\/\/\S+/g, ' ');

const termsIn = (text: string): Set<string> =>
  new Set([text, inPolicyWords(text)].flatMap((words) => keywords(withoutLinks(words))));

function sentencesOf(source: Hit, text: string): Sentence[] {
  const found: Sentence[] = [];
  let headings: string[] = [];
  let section = new Set<string>();
  for (const { start, end } of sentenceSpans(text)) {
    const quote = text.slice(start, end);
    const level = /^(#{1,6}) /.exec(text.slice(text.lastIndexOf('\n', start) + 1, start + 1))?.[1];
    if (level) {
      headings = Array.from({ length: level.length - 1 }, (_, at) => headings[at] ?? '').concat(
        quote,
      );
      section = new Set();
      continue;
    }
    const terms = termsIn(quote);
    const opensSection = section.size === 0;
    for (const term of terms) section.add(term);
    // kb-server repeats a table's header in each row, so the header alone says nothing.
    const isTableHeader = /^[^:|]+(?: \| [^:|]+)+$/.test(quote);
    if (isTableHeader || quote.length > MAX_QUOTE || quote.startsWith('[Removed:')) continue;
    const above = termsIn([source.title, ...headings].join('. '));
    found.push({
      source,
      quote,
      position: found.length,
      headings,
      terms,
      above,
      section,
      opensSection,
    });
  }
  return found;
}

/** A document seldom repeats its subject in each sentence, so a heading counts nearly as much. */
function nearness(term: string, { terms, above, section }: Sentence): number {
  if (above.has(term)) return terms.has(term) ? 1 : 0.8;
  if (terms.has(term)) return 0.9;
  return section.has(term) ? 0.25 : 0;
}

/** In 申请流程, the pair 请流 only joins two words. No document need have it, so it must not count. */
function withoutBridges(terms: string[], isHeld: (term: string) => boolean): string[] {
  return terms.filter((term, at) => {
    const [before = '', after = ''] = [terms[at - 1], terms[at + 1]];
    const joins = /^\p{sc=Han}{2}$/u.test(term) && term === `${before.at(-1)}${after[0]}`;
    return !joins || isHeld(term) || !isHeld(before) || !isHeld(after);
  });
}

/**
 * Orders the sentences of the documents found, best first. A term counts for more the fewer
 * sentences hold it, and for less the further from the sentence it stands.
 */
export function rankSentences(
  question: Question,
  read: { hit: Hit; document: Document }[],
): Candidate[] {
  const all = read.flatMap(({ hit, document }) => sentencesOf(hit, document.text));
  const snippets = read.map(({ hit }) => termsIn(hit.snippet));
  const weigh = (term: string): number => {
    const holders = all.filter(({ terms }) => terms.has(term)).length;
    return Math.log(2 + all.length / (holders + 2)) * (question.terms.includes(term) ? 1 : 0.5);
  };
  const subject = withoutBridges(question.terms, (term) =>
    all.some(({ terms, above }) => terms.has(term) || above.has(term)),
  );
  const asked = [...subject, ...question.context].map((term) => ({
    term,
    weight: weigh(term),
  }));
  const own = subject.length > 0 ? asked.slice(0, subject.length) : asked;
  const share = (of: typeof asked, credit: (term: string) => number): number =>
    of.reduce((sum, { term, weight }) => sum + weight * credit(term), 0) /
    of.reduce((sum, { weight }) => sum + weight, 0);

  const documentCoverage = read.map(({ hit }) => {
    const sentences = all.filter(({ source }) => source === hit);
    return share(own, (term) =>
      Number(sentences.some(({ terms, above }) => terms.has(term) || above.has(term))),
    );
  });

  // A follow-up is searched together with the question before it, whose subject it may have left.
  const trustInSearch = question.context.length > 0 ? 0.25 : 0.75;

  return all
    .map((sentence) => {
      const { source, quote, terms, above, section } = sentence;
      const fit = share(asked, (term) => nearness(term, sentence));
      const rank = read.findIndex(({ hit }) => hit === source);
      const score =
        fit +
        (question.expects?.test(withoutLinks(quote)) ? 0.25 : 0) +
        (question.asksEntitlement && ENTITLES.test(quote) ? 0.1 : 0) +
        // Search picks the right document more often than these words do, and across languages too.
        trustInSearch / (rank + 1) +
        0.12 * shareIn(terms, snippets[rank] ?? new Set()) +
        // Policies state the rule first and its exceptions after.
        (sentence.opensSection ? 0.06 : 0) +
        0.08 / (1 + sentence.position / 5) -
        (/[?？:：]$/.test(quote) || terms.size < 3 ? 0.25 : 0);
      return {
        ...sentence,
        matched: asked.map(({ term }) => term).filter((term) => terms.has(term) || above.has(term)),
        coverage: share(own, (term) => Number(section.has(term) || above.has(term))),
        documentCoverage: documentCoverage[rank] ?? 0,
        score,
      };
    })
    .toSorted((a, b) => b.score - a.score);
}

/** How much of `part` is in `whole`, from 0 to 1. */
export function shareIn(part: ReadonlySet<string>, whole: ReadonlySet<string>): number {
  return [...part].filter((term) => whole.has(term)).length / (part.size || 1);
}
