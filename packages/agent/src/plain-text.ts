import { cardText } from './cards/text.ts';
import { type Citation, type Language, MARKERS, type Reply } from './reply.ts';
import { wording } from './wording.ts';

function quoteText({ quote, verified, links = [] }: Citation, number: number): string {
  return [
    `[${number}] “${quote.replace(/\n+/g, '\n    ')}”${verified ? '' : ' (not found in its source)'}`,
    ...links.map(({ text, url, source_id }) => `    ${text}: ${url ?? `source_id ${source_id}`}`),
  ].join('\n');
}

/** A whole reply as text, for a terminal or a script. Close passages are numbered after citations. */
export function plainText(
  { text, parts, citations, related = [], cards, notes, report }: Reply,
  language: Language = 'en',
): string {
  const shown = [...citations, ...related];
  const quotesOf = (part?: number): string =>
    shown.flatMap((quote, at) => (quote.part === part ? quoteText(quote, at + 1) : [])).join('\n');
  return [
    text.replace(MARKERS, '[$1]'),
    quotesOf(),
    ...(parts ?? []).flatMap((part, at) => [`${part.question}\n${part.text}`, quotesOf(at)]),
    ...cards.map((card) => cardText(card, language)),
    report?.text,
    report?.findings
      ?.map((finding) => `${finding.level}: ${wording[language].finding(finding)}`)
      .join('\n'),
    notes.join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
