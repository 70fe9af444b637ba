import type { FilledCard, Reply } from './reply.ts';

/** A preview's own text tells a model what to do next, which is no use to a person. */
function cardText({ tool, arguments: draft, text }: FilledCard): string {
  return tool === 'create_ticket'
    ? Object.entries(draft)
        .map(([name, value]) => `${name}: ${String(value)}`)
        .join('\n')
    : text;
}

/** A whole reply as text, for a terminal or a script. */
export function plainText({ text, citations, cards, notes }: Reply): string {
  const quotes = citations.map(
    ({ quote, verified }, index) =>
      `[${index + 1}] “${quote.replace(/\s+/g, ' ')}”${verified ? '' : ' (not verified)'}`,
  );
  return [text, quotes.join('\n'), ...cards.map(cardText), notes.join('\n')]
    .filter(Boolean)
    .join('\n\n');
}
