import { posix } from 'node:path';
import { formatOf } from '../files/formats.ts';
import { codeTerms, looseCodeTerms } from './identifiers.ts';

// A document that is called what was asked for should come before those that mention it. So its
// name, as a whole, is a search term that no other document has.

/** No file's name is longer, in words, when it stands inside a question. */
const MAX_WORDS = 8;
/** In characters. Most file systems allow no more. */
const MAX_NAME = 255;
const EXTENSION = /(?<=[^\s.])\.[a-z]{2,8}(?![a-z\d])/gi;

function termOf(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase();
  return `named${plain.replace(/[^\p{L}\p{N}]/gu, '')}`;
}

/** The terms for a document's file name, with and without its extension, and for its own code. */
export function nameTermsOf(path: string, title: string): string[] {
  const { name, base } = posix.parse(path);
  const names = formatOf(path) ? [name, base] : [];
  // A name has no sentences, so whatever looks like a code in it is one.
  const codes = [
    ...names.slice(0, 1).flatMap(looseCodeTerms),
    ...codeTerms(`${names[0] ?? ''}\n${title}`),
  ];
  return [...new Set([...names, ...codes].map(termOf))];
}

/** The terms for the names that a query may be, or hold. */
export function nameTermsIn(query: string): string[] {
  const names = query.length <= MAX_NAME ? [query] : [];
  const file = [...query.matchAll(EXTENSION)].find(([extension]) => isExtension(extension));
  if (file) {
    // Where it begins is not known, since names have spaces.
    const before = query.slice(0, file.index + file[0].length).slice(-MAX_NAME);
    const words = before.split(/[\s/\\"“《]+/).slice(-MAX_WORDS);
    names.push(...words.map((_, at) => words.slice(at).join('')));
  }
  return [...names, ...codeTerms(query), ...looseCodeTerms(query)].map(termOf);
}

export function withoutExtensions(query: string): string {
  return query.replace(EXTENSION, (extension) => (isExtension(extension) ? '' : extension));
}

const isExtension = (extension: string): boolean => formatOf(`name${extension}`) !== undefined;
