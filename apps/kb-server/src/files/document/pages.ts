import type { Extracted } from '../blocks.ts';
import type { Part } from './parts.ts';
import { WHITE } from './visibility.ts';
import { createWriter } from './writer.ts';

export interface Pages {
  body: Part[];
  /** The headers and footers that are in use. */
  margins: Part[];
  /** The colour of the page. */
  background?: string;
}

const MARGINS = 'header or footer';
/** What is left of "Page 2 of 9" or 第2页 共9页 without its two numbers. */
const PAGE_NUMBER_WORDS = /\bpage\b|\bof\b|[第页頁共]|[^\p{L}\d]/giu;

/** The body of a word-processor file, then each line of its headers and footers once. */
export function extractPages({ body, margins, background = WHITE }: Pages): Extracted {
  const writer = createWriter({ hasBoldHeadings: true });
  const { blocks } = writer;
  writer.write(body, background);
  const bodyEnd = blocks.length;
  writer.write(margins, background, `the ${MARGINS}`);

  const lines = new Map(blocks.splice(bodyEnd).map((block) => [block.text, block]));
  const kept = [...lines.values()].filter(({ text }) => !isPageNumber(text));
  // The empty heading keeps them from being cited as part of the last section.
  if (kept.length > 0) {
    blocks.push({ kind: 'place', text: MARGINS }, { kind: 'heading', level: 1, text: '' });
  }
  for (const block of kept) {
    const { text, references } = block;
    blocks.push(block.kind === 'heading' ? { kind: 'paragraph', text, references } : block);
  }
  return writer.finish();
}

function isPageNumber(text: string): boolean {
  const number = /\b\d{1,3}\b/;
  return text.replace(number, '').replace(number, '').replace(PAGE_NUMBER_WORDS, '') === '';
}
