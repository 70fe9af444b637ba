import type { Access } from '../domain/access.ts';
import type { Edition } from '../domain/edition.ts';
import { createParser } from '../files/parser.ts';
import type { ReadFile } from '../files/read-file.ts';
import type { Content, Entry } from '../sources/source.ts';
import type { IndexedContent } from '../store/store.ts';

/** Content to index, perhaps with a warning, or only the reason why there is none. */
export interface Reading {
  content?: IndexedContent;
  /** What its front matter says of its readers, if anything. */
  access?: Access;
  /** And of its edition. */
  edition?: Partial<Edition>;
  note?: string;
  /** As in `Item`. */
  unread?: string;
  fingerprint?: string;
  /** It has scans. To get their text too, read it again in the `scans` lane. */
  awaitsOcr?: boolean;
}

export interface EntryReader {
  parse(entry: Pick<Entry, 'path' | 'format'>, loaded: Content, lane?: Lane): Promise<Reading>;
  rest(lane: Lane): void;
  close(): void;
}

export const lanes = ['quick', 'slow', 'scans'] as const;
export type Lane = (typeof lanes)[number];

/** Text never waits behind a long PDF, nor a PDF behind OCR: no file starts in `scans`. */
export function laneOf({ format }: Pick<Entry, 'format'>): Lane {
  return ['markdown', 'text', 'html'].includes(format) ? 'quick' : 'slow';
}

export function readingOf(file: ReadFile, loaded: Content): Reading {
  const {
    warning,
    access,
    edition,
    fingerprint,
    awaitsOcr,
    updatedAt = loaded.updatedAt.toISOString(),
    ...rest
  } = file;
  const content = { ...rest, updatedAt, url: loaded.url };
  return {
    content,
    access,
    edition,
    fingerprint,
    awaitsOcr,
    note: loaded.warning,
    unread: warning,
  };
}

export function createEntryReader(timeLimitMs: number): EntryReader {
  const parsers = {
    quick: createParser(timeLimitMs),
    slow: createParser(timeLimitMs),
    scans: createParser(timeLimitMs, { readsScans: true }),
  };
  return {
    async parse(entry, loaded, lane = laneOf(entry)) {
      const { body, title, author } = loaded;
      const { path, format } = entry;
      const parsed = await parsers[lane].parse({ path, format, body, title, author });
      return 'skipped' in parsed
        ? { note: parsed.skipped, awaitsOcr: parsed.awaitsOcr }
        : readingOf(parsed, loaded);
    },
    rest: (lane) => parsers[lane].rest(),
    close: () => lanes.forEach((lane) => parsers[lane].close()),
  };
}
