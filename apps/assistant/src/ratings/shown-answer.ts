import type { Card, Reply } from '@kb/agent/reply';

const MAX_QUOTES = 6;

/** What a rated reply showed, without anything that came from the person. */
export interface ShownAnswer {
  /** `close`: the passages were given as no clear answer. `written`: a model wrote from them. */
  form: 'quoted' | 'close' | 'written';
  quotes: { source_id: string; text: string }[];
}

/**
 * Only the documents' own words are taken. A model's text may repeat what the person told it, a
 * card holds their own data, and a quote that was not verified may be anything.
 */
export function shownAnswerOf(reply: Reply<Card> | undefined): ShownAnswer | undefined {
  if (!reply) return undefined;
  const quotes = [...reply.citations, ...(reply.related ?? [])]
    .filter(({ verified }) => verified)
    .slice(0, MAX_QUOTES)
    .map(({ source_id, quote }) => ({ source_id, text: quote }));
  if (quotes.length === 0) return undefined;
  if (reply.citations.length === 0) return { form: 'close', quotes };
  return { form: reply.style === 'written' ? 'written' : 'quoted', quotes };
}
