import type { Caller } from '@kb/auth-audit';
import type { Span } from '@kb/text';
import type { Reader } from './access.ts';

export interface DocumentInfo {
  id: string;
  /** Relative to the root of its source. */
  path: string;
  title: string;
  author?: string;
  /** Where a person can open the original. */
  url?: string;
  /** ISO 8601. */
  updatedAt: string;
}

export interface Document extends DocumentInfo {
  text: string;
  /** In order. Each names the heading, clause, page, sheet or slide of a stretch of `text`. */
  sections: (Span & { section: string })[];
}

export interface Hit extends DocumentInfo {
  section: string;
  snippet: string;
  score: number;
}

/** Whether the hits are likely to hold the answer, rather than just words of the question. */
export const confidences = ['high', 'low', 'none'] as const;
export type Confidence = (typeof confidences)[number];

export interface Results {
  hits: Hit[];
  confidence: Confidence;
}

export interface Asking {
  caller: Reader & Pick<Caller, 'department'>;
  signal: AbortSignal;
  /** The question as first asked, when a search is another try at it. */
  original?: string;
}

/** What the tools need. To a caller, a document that they may not read does not exist. */
export interface Knowledge {
  search(query: string, limit: number, asking: Asking): Promise<Results>;
  read(id: string, asking: Asking): Promise<Document | undefined>;
}

export interface KbDeps {
  knowledge: Knowledge;
}

export function isStale(updatedAt: string, now: Date = new Date()): boolean {
  const limit = new Date(now);
  limit.setUTCMonth(limit.getUTCMonth() - 6);
  return new Date(updatedAt) < limit;
}
