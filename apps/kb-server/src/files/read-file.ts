import { parse } from 'node:path';
import { indexTerms } from '@kb/text';
import type { Access } from '../domain/access.ts';
import type { Edition } from '../domain/edition.ts';
import { nameTermsOf } from '../search/file-names.ts';
import { identifierTerms } from '../search/identifiers.ts';
import type { Passage } from '../store/store.ts';
import { type Extracted, type Reference, UnreadableError, unwrap } from './blocks.ts';
import { readCsv } from './csv.ts';
import { decode } from './decode.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Format } from './formats.ts';
import { type FrontMatter, splitFrontMatter } from './front-matter.ts';
import { readHtml } from './html.ts';
import { readMarkdown } from './markdown.ts';
import { refuseMisplacedReaders } from './misplaced-readers.ts';
import type { Scanning } from './ocr/scanning.ts';
import { clean, layOut } from './passages.ts';
import { wordsOfPath } from './path-words.ts';
import { realFormat } from './real-format.ts';
import { readText } from './text.ts';

export interface File {
  path: string;
  format: Format;
  body: Uint8Array | string;
  title?: string;
  author?: string;
}

export interface ReadFile {
  title: string;
  author?: string;
  updatedAt?: string;
  /** What the file's own front matter demands, on top of its source's restrictions. */
  access?: Access;
  edition?: Partial<Edition>;
  text: string;
  passages: Passage[];
  /** Which parts could not be read, and what else its owner should mend. */
  warning?: string;
  fingerprint: string;
  /** Its scanned pages were left for later. */
  awaitsOcr?: boolean;
}

const MAX_CHARACTERS = 5_000_000;
const MAX_TITLE = 200;
const OPENING_BLOCKS = 10;
/** How many unread parts are named, and at what length. The rest are counted. */
const MAX_UNREAD = 20;
const MAX_SENTENCE = 500;

/** Turns a file into the text that people read and the passages that are searched. */
export async function readFile(file: File, scanning?: Scanning): Promise<ReadFile> {
  const { format, matter, blocks, ...own } = await extract(file, scanning);
  refuseIfLong(blocks.reduce((sum, block) => sum + block.text.length, 0));
  const opening =
    format === 'xlsx' ? [] : blocks.filter(({ kind }) => kind !== 'place').slice(0, 4);
  const heading = opening.find(
    (block, index) =>
      block.kind === 'heading' && !block.isLabel && (block.level === 1 || index === 0),
  );
  const named = file.title || matter?.title || own.title || heading?.text || parse(file.path).name;
  const title = clean(unwrap(named)).slice(0, MAX_TITLE);
  const author = file.author ?? matter?.author ?? own.author;

  const { text, passages, references } = layOut(blocks, title);
  if (passages.length === 0)
    throw new UnreadableError(
      `It has no text.${own.unread?.length ? ` (${warningOf(own.unread)})` : ''}`,
    );
  // Addresses go after the text, where they neither match a search nor break up a quote.
  const addresses = [...new Set(references.flatMap(addressLine))];
  const place = wordsOfPath(file.path, title);
  // The title among an Office file's properties is not shown with it, and is often left over.
  const givenTitle = file.title || matter?.title || (file.format === 'html' ? own.title : '');
  let nextReference = 0;

  return {
    title,
    author: author ? clean(unwrap(author)).slice(0, MAX_TITLE) : undefined,
    updatedAt: matter?.updatedAt,
    access: matter?.access,
    edition: matter?.edition,
    warning: warningOf([...(matter?.warning ? [matter.warning] : []), ...(own.unread ?? [])]),
    fingerprint: fingerprintOf(text, givenTitle),
    awaitsOcr: own.awaitsOcr,
    text: addresses.length > 0 ? `${text}\n\n## Links\n\n${addresses.join('\n')}` : text,
    passages: passages.map((passage, index) => {
      const body = text.slice(passage.start, passage.end);
      const aliases = index === 0 ? (matter?.keywords ?? '') : '';
      const searchable = [place, title, passage.section, aliases, body].join('\n\n');
      const names = index === 0 ? nameTermsOf(file.path, title) : [];
      const terms = [...indexTerms(searchable), ...identifierTerms(searchable), ...names].join(' ');
      const from = nextReference;
      while ((references[nextReference]?.at ?? Infinity) < passage.end) nextReference++;
      // Those of a heading lie before the passage, and go with its first words.
      const within = references
        .slice(from, nextReference)
        .map((reference) => ({ ...reference, at: Math.max(reference.at - passage.start, 0) }));
      return { ...passage, text: body, terms, references: within };
    }),
  };
}

function warningOf(sentences: string[]): string | undefined {
  const all = [...new Set(sentences)];
  const listed = all.slice(0, MAX_UNREAD).map((each) => clean(unwrap(each)).slice(0, MAX_SENTENCE));
  const more = all.length - listed.length;
  if (more > 0) listed.push(`Other parts that could not be read: ${more}.`);
  return listed.join(' ') || undefined;
}

function addressLine(reference: Reference): string[] {
  if (reference.kind !== 'link' || !URL.canParse(reference.href)) return [];
  const { text, href } = reference;
  return href.endsWith(text) ? [] : [clean(`- ${text}: ${href}`)];
}

/** The large parsers load on first use, as most folders need few of them. */
const BINARY_READERS = {
  picture: async () => (await import('./ocr/picture.ts')).readPicture,
  pdf: async () => (await import('./pdf/pdf.ts')).readPdf,
  docx: async () => (await import('./office/docx.ts')).readDocx,
  xlsx: async () => (await import('./sheets/spreadsheet.ts')).readSpreadsheet,
  doc: async () => (await import('./binary-office/doc.ts')).readDoc,
  ppt: async () => (await import('./binary-office/ppt.ts')).readPpt,
  odt: async () => (await import('./opendocument/odt.ts')).readOdt,
  odp: async () => (await import('./opendocument/odp.ts')).readOdp,
  rtf: async () => (await import('./rtf/rtf.ts')).readRtf,
  pptx: async () => (await import('./office/pptx.ts')).readPptx,
};
const TEXT_READERS = { markdown: readMarkdown, html: readHtml, text: readText, csv: readCsv };

async function extract(
  { format: named, body }: File,
  scanning?: Scanning,
): Promise<Extracted & { format: Format; matter?: FrontMatter }> {
  if (body.length === 0) throw new UnreadableError('It is empty.');
  const format = await realFormat(named, body);
  if (format in BINARY_READERS) {
    const read = await BINARY_READERS[format as keyof typeof BINARY_READERS]();
    const extracted = await read(typeof body === 'string' ? Buffer.from(body) : body, scanning);
    // These formats have no front matter, but people type it in all the same.
    const opening = extracted.blocks.slice(0, OPENING_BLOCKS).map(({ text }) => text);
    refuseMisplacedReaders(opening.join('\n'));
    return { ...extracted, format };
  }
  const text = decode(body);
  refuseIfLong(text.length);
  if (text.includes('\0')) throw new UnreadableError('It is not text, whatever its name says.');
  const { matter, body: rest } = splitFrontMatter(text);
  return { ...TEXT_READERS[format as keyof typeof TEXT_READERS](rest), format, matter };
}

function refuseIfLong(characters: number): void {
  if (characters > MAX_CHARACTERS) {
    throw new UnreadableError('It has over five million characters. Split it into smaller files.');
  }
}
