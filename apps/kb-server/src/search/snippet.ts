import { keywords, sentenceSpans } from '@kb/text';

const LENGTH = 200;
/** A sentence may run a little over, rather than be cut. */
const MAX_LENGTH = 240;

/** About 200 characters of `text`, starting at the sentence that has most of the query's weight. */
export function snippetOf(text: string, weights: Map<string, number>): string {
  if (text.length <= MAX_LENGTH) return text;
  const weigh = (piece: string): number =>
    [...new Set(keywords(piece))].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);

  const spans = sentenceSpans(text);
  const { start, end } = maxBy(spans, (span) => weigh(text.slice(span.start, span.end))) ?? {
    start: 0,
    end: text.length,
  };
  if (end - start <= MAX_LENGTH) {
    const last = spans.findLast((span) => span.end <= start + MAX_LENGTH)?.end ?? end;
    if (last - start < LENGTH / 2 && text.length - start > MAX_LENGTH)
      return `${cut(text, start)}…`;
    const first = spans.find((span) => span.start >= last - LENGTH)?.start ?? start;
    return text.slice(Math.min(first, start), last);
  }

  const starts = [start];
  for (let at = start + LENGTH / 2; at < end - LENGTH / 2; at += LENGTH / 2) {
    starts.push(at + text.slice(at, at + 20).indexOf(' ') + 1);
  }
  const from = maxBy(starts, (at) => weigh(cut(text, at))) ?? start;
  const piece = cut(text, from);
  return `${from > start ? '…' : ''}${piece}${from + piece.length < end ? '…' : ''}`;
}

function cut(text: string, from: number): string {
  const piece = text.slice(from, from + LENGTH);
  return from + LENGTH >= text.length ? piece : piece.replace(/ \S{0,20}$/, '');
}

function maxBy<T>(items: T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
