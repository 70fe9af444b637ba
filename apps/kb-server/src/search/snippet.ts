import { keywords, sentenceSpans, type Span } from '@kb/text';
import { weigh } from '../files/passages.ts';

const LENGTH = 200;
/** A sentence may run a little over, rather than be cut. */
const MAX_LENGTH = 240;

/** How much of a passage the reranker reads, in `weigh`'s units. */
const EXCERPT_SIZE = 900;

/** About 200 characters of `text`, from the sentence at `offset`, or else the one that fits best. */
export function snippetOf(text: string, weights: Map<string, number>, offset?: number): string {
  if (text.length <= MAX_LENGTH) return text;
  const spans = sentenceSpans(text);
  const { start, end } =
    spans.find((span) => span.start === offset) ?? bestSentence(text, spans, weights);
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
  const from = maxBy(starts, (at) => fit(cut(text, at), weights)) ?? start;
  const piece = cut(text, from);
  return `${from > start ? '…' : ''}${piece}${from + piece.length < end ? '…' : ''}`;
}

/** The part of a long passage around the sentence that fits best. */
export function excerptOf(text: string, weights: Map<string, number>): string {
  const length = Math.round((EXCERPT_SIZE * text.length) / weigh(text));
  if (text.length <= length) return text;
  const spans = sentenceSpans(text);
  const best = bestSentence(text, spans, weights);
  const start = spans.find((span) => best.end - span.start <= length * 0.9)?.start ?? best.start;
  return text.slice(Math.min(start, best.start)).slice(0, length);
}

function bestSentence(text: string, spans: Span[], weights: Map<string, number>): Span {
  return (
    maxBy(spans, ({ start, end }) => fit(text.slice(start, end), weights)) ?? {
      start: 0,
      end: text.length,
    }
  );
}

/** How much of the query's weight a piece of text holds. */
function fit(piece: string, weights: Map<string, number>): number {
  return [...new Set(keywords(piece))].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
}

function cut(text: string, from: number): string {
  const piece = text.slice(from, from + LENGTH);
  return from + LENGTH >= text.length ? piece : piece.replace(/ \S{0,20}$/, '');
}

function maxBy<T>(items: T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
