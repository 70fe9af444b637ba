import { findQuote, type Span } from '@kb/text/quote';
import type { SourcePage } from '../../src/api.ts';

/** Pages of one document that follow each other. */
export type Pages = [SourcePage, ...SourcePage[]];
export type ReadPage = (place: { page: number } | { at: number }) => Promise<SourcePage>;

/** Two pages on each side, which is further than a small edit moves a passage. */
const MAX_PAGES_AROUND = 5;
/** A million characters. Past that, reading on would use up the person's rate limit. */
const MAX_PAGES_SEARCHED = 50;
/** Anything shorter, such as "1." or "Yes.", could stand anywhere by chance. */
const MIN_SENTENCE = 8;

export const textOf = (pages: Pick<SourcePage, 'text'>[]): string =>
  pages.map(({ text }) => text).join('');
export const lastOf = (pages: Pages): SourcePage => pages.at(-1) ?? pages[0];

/** Reads the pages that hold a quote: one or two, if it still stands at `start`. */
export async function pagesWith(read: ReadPage, quote?: string, start?: number): Promise<Pages> {
  if (!quote) return [await read({ page: 1 })];
  return start === undefined ? searchFromTop(read, quote) : searchAround(read, quote, start);
}

async function searchAround(read: ReadPage, quote: string, start: number): Promise<Pages> {
  const pages: Pages = [await read({ at: start })];
  while (pages.length < MAX_PAGES_AROUND) {
    const [first, last] = [pages[0], lastOf(pages)];
    const found = nearest(pages, quote, start);
    const distance = found ? Math.abs(found.start - start) : Infinity;
    // How far the quote can have moved each way and still lie wholly in these pages.
    const before = first.page > 1 ? start - first.start : Infinity;
    const after = last.next_page ? last.start + last.text.length - start - quote.length : Infinity;
    if (distance <= Math.min(before, after)) break;
    if (before < after) pages.unshift(await read({ page: first.page - 1 }));
    else pages.push(await read({ page: last.page + 1 }));
  }
  return pages;
}

/** Each page is searched with the one before it, since the quote may span the two. */
async function searchFromTop(read: ReadPage, quote: string): Promise<Pages> {
  const first = await read({ page: 1 });
  let pages: Pages = [first];
  while (!findQuote(textOf(pages), quote)) {
    const last = lastOf(pages);
    if (!last.next_page || last.page >= MAX_PAGES_SEARCHED) return [first];
    pages = [last, await read({ page: last.next_page })];
  }
  return pages;
}

export interface Marks {
  /** Offsets in the whole document, in order. */
  spans: Span[];
  /** False when the passage itself was edited, and only some of its sentences remain, or none. */
  isWhole: boolean;
}

export function marksFor(pages: Pages, quote: string, start = 0): Marks {
  const whole = nearest(pages, quote, start);
  if (whole) return { spans: [whole], isWhole: true };
  const spans = Array.from(quote.matchAll(/\S.*?(?:[。！？]|[.!?](?=\s)|$)/gm))
    .filter(([sentence]) => sentence.length >= MIN_SENTENCE)
    .flatMap(({ 0: sentence, index }) => nearest(pages, sentence, start + index) ?? []);
  return { spans: spans.toSorted((a, b) => a.start - b.start), isWhole: false };
}

/** Of the places where these words stand, the one nearest to `start`. */
function nearest(pages: Pages, words: string, start: number): Span | undefined {
  const text = textOf(pages);
  const offset = pages[0].start;
  if (start >= offset && text.startsWith(words, start - offset))
    return { start, end: start + words.length };

  let best: Span | undefined;
  for (let from = offset; ;) {
    const found = findQuote(text.slice(from - offset), words);
    if (!found) return best;
    const span = { start: from + found.start, end: from + found.end };
    if (best && Math.abs(span.start - start) >= Math.abs(best.start - start)) return best;
    best = span;
    from = span.end;
  }
}
