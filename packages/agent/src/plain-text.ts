import { cardText } from './cards/text.ts';
import { editionLine, mentionText } from './editions.ts';
import { type Citation, type Language, MARKERS, type Reply } from './reply.ts';
import { wording } from './wording.ts';

function quoteText(
  { quote, verified, edition, links = [] }: Citation,
  number: number,
  language: Language,
): string {
  const label = editionLine(edition, language);
  return [
    `[${number}] “${quote.replace(/\n+/g, '\n    ')}”${verified ? '' : ' (not found in its source)'}`,
    ...(label ? [`    (${label})`] : []),
    ...links.map(({ text, url, source_id }) => `    ${text}: ${url ?? `source_id ${source_id}`}`),
  ].join('\n');
}

/** A whole reply as text, for a terminal or a script. Close passages are numbered after citations. */
export function plainText(
  { text, parts, citations, related = [], otherEditions = [], cards, notes, report }: Reply,
  language: Language = 'en',
): string {
  const shown = [...citations, ...related];
  const quotesOf = (part?: number): string =>
    shown
      .flatMap((quote, at) => (quote.part === part ? quoteText(quote, at + 1, language) : []))
      .join('\n');
  return [
    text.replace(MARKERS, '[$1]'),
    quotesOf(),
    ...(parts ?? []).flatMap((part, at) => [`${part.question}\n${part.text}`, quotesOf(at)]),
    otherEditions
      .map((other) => `${mentionText(other, language)}, source_id ${other.source_id}`)
      .join('\n'),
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
