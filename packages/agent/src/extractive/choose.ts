import { keywords } from '@kb/text';
import { type Candidate, shareIn } from './rank.ts';

export interface Choice {
  quotes: Candidate[];
  /** The one of them that a newer source contradicts. */
  superseded?: Candidate;
}

const numbersIn = (text: string): string => (text.match(/\d+(?:[.,]\d+)*/g) ?? []).join(' ');
const wordsOf = (text: string): Set<string> => new Set(keywords(text.replace(/\d+/g, ' ')));

function likeness(a: string, b: string): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return Math.min(shareIn(first, second), shareIn(second, first));
}

/**
 * Whether another document rules on the same thing: it fits the question as well, and is either
 * another edition (the titles differ in numbers only) or says much the same with other figures.
 */
function isCounterpart(best: Candidate, other: Candidate): boolean {
  if (other.source === best.source) return false;
  if (!best.matched.every((term) => other.matched.includes(term))) return false;
  const alike = likeness(best.quote, other.quote);
  if (likeness(best.source.title, other.source.title) === 1) return alike >= 0.5;
  const figures = [numbersIn(best.quote), numbersIn(other.quote)];
  return (
    alike >= 0.6 &&
    figures.every(Boolean) &&
    figures[0] !== figures[1] &&
    !hasOwnSubject(best, other) &&
    !hasOwnSubject(other, best)
  );
}

/** Whether a sentence names its document's subject ("sick" leave) and the other never does. */
function hasOwnSubject({ source, terms }: Candidate, other: Candidate): boolean {
  const elsewhere = wordsOf(`${other.source.title}. ${other.quote}`);
  return [...wordsOf(source.title)].some((term) => terms.has(term) && !elsewhere.has(term));
}

/** Rows of one table open with the same column name. One row says nothing about the next. */
function areRows(a: Candidate, b: Candidate): boolean {
  const column = /^[^:]+: /.exec(a.quote)?.[0];
  return column !== undefined && b.quote.startsWith(column);
}

/** At most two quotes: the best sentence, and either its contradiction or its continuation. */
export function chooseQuotes(best: Candidate, ranked: Candidate[]): Choice {
  const rival = ranked.find((other) => isCounterpart(best, other));
  if (rival && rival.source.updated_at !== best.source.updated_at) {
    const [newer, older] =
      rival.source.updated_at > best.source.updated_at ? [rival, best] : [best, rival];
    const agree =
      numbersIn(newer.quote) === numbersIn(older.quote) && likeness(newer.quote, older.quote) === 1;
    return agree ? { quotes: [newer] } : { quotes: [newer, older], superseded: older };
  }

  const neighbours = ranked.filter(
    (other) =>
      other.headings === best.headings &&
      Math.abs(other.position - best.position) === 1 &&
      !areRows(best, other),
  );
  const second =
    rival ??
    neighbours.find(
      ({ position, score }) => score >= best.score * (position > best.position ? 0.6 : 0.85),
    );
  if (!second) return { quotes: [best] };
  return { quotes: rival || second.position > best.position ? [best, second] : [second, best] };
}
