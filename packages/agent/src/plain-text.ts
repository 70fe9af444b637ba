import type { Reply } from './reply.ts';

/** A whole reply as text, for a terminal or a script. */
export function plainText({ text, citations, cards, notes }: Reply): string {
  const quotes = citations.map(
    ({ quote, verified }, index) =>
      `[${index + 1}] “${quote.replace(/\s+/g, ' ')}”${verified ? '' : ' (not verified)'}`,
  );
  return [text, quotes.join('\n'), ...cards.map((card) => card.text), notes.join('\n')]
    .filter(Boolean)
    .join('\n\n');
}
