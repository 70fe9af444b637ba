import { type Access, NOBODY } from '../domain/access.ts';
import { draftAccess, type EditionStatement, statedAt } from '../domain/edition.ts';
import { FRONT_MATTER } from '../domain/restrictions.ts';
import { decode } from './decode.ts';
import { splitFrontMatter } from './front-matter.ts';

/** Far more than any front matter. What lies beyond is found when the file is parsed. */
export const PEEK_BYTES = 32 * 1024;

/**
 * The restriction at the top of a text file. It is quick, so it need not wait for the parser. A draft's
 * owners may be named outside the file, in `statements`.
 */
export function peekAtReaders(
  body: Uint8Array | string,
  statements: EditionStatement[] = [],
): Access {
  const start = typeof body === 'string' ? body.slice(0, PEEK_BYTES) : wholeLines(body);
  try {
    const { access = [], edition } = splitFrontMatter(decode(start)).matter;
    if (!edition?.isDraft) return access;
    return [...access, ...draftAccess([...statements, ...statedAt(FRONT_MATTER, edition)])];
  } catch {
    return NOBODY;
  }
}

/** A character cut in two would mislead the detection of the encoding. */
function wholeLines(bytes: Uint8Array): Uint8Array {
  if (bytes.length < PEEK_BYTES) return bytes;
  return bytes.subarray(0, bytes.lastIndexOf(0x0a, PEEK_BYTES - 1) + 1 || PEEK_BYTES);
}
