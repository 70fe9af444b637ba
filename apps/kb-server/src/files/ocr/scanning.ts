import { UnreadableError } from '../blocks.ts';

/** How a reader is to treat scans. With neither setting it reads them, however long that takes. */
export interface Scanning {
  /** Leave them unread, and set `awaitsOcr`, so that ordinary files need not wait behind them. */
  defer?: boolean;
  /** Called every few seconds at least while OCR is getting on, and now and then in a long PDF. */
  onProgress?: () => void;
}

/** Nothing of the file can be indexed until its scans have been read, which was deferred. */
export class AwaitsOcrError extends UnreadableError {
  override message = 'It is waiting to be read by OCR.';
}

/** As many as a phone's camera gives. Decoding takes four bytes for each, however small the file. */
export const MAX_MEGAPIXELS = 65;
/** At a few seconds a page, one file keeps other scans waiting for a quarter of an hour at most. */
export const MAX_SCANNED_PAGES = 300;

/** Some numbers for a sentence, such as "pages 1-3, 7". Very many are cut short. */
export function numbered(noun: string, numbers: number[]): string {
  const MAX_RANGES = 10;
  const ranges: [number, number][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  const shown = ranges
    .slice(0, MAX_RANGES)
    .map(([from, to]) => (from < to ? `${from}-${to}` : from));
  const more = ranges.length > MAX_RANGES ? ' and more' : '';
  return `${noun}${numbers.length > 1 ? 's' : ''} ${shown.join(', ')}${more}`;
}

/** Doubtful text is named by its place only: whoever sees the report may not be among its readers. */
export const unsureOf = (where: string): string =>
  `OCR is unsure of ${where}: words there may be wrong or missing.`;
export const ILLEGIBLE = 'is not clear enough to read, or is not print in English or Chinese.';
