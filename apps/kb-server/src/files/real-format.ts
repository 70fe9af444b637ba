import { fileTypeFromBuffer } from 'file-type';
import { openCompoundFile } from './binary-office/compound-file.ts';
import { UnreadableError } from './blocks.ts';
import { type Format, formatOf, HAS_PASSWORD, hasFrontMatter } from './formats.ts';

/** The old Office formats share one container, and differ in the name of their main stream. */
const EXTENSIONS_BY_STREAM = { WordDocument: 'doc', 'PowerPoint Document': 'ppt', Workbook: 'xls' };
/** Enough of a file's start to see that it is a web page. */
const OPENING_BYTES = 512;

/**
 * What a file is, whatever its name says. Programs often save RTF, docx or a web page as ".doc", and WPS
 * saves Office's formats under names of its own. A file that is named as text is taken to be text.
 */
export async function realFormat(named: Format, body: Uint8Array | string): Promise<Format> {
  if (typeof body === 'string') return named;
  const opening = Buffer.from(body.subarray(0, OPENING_BYTES)).toString();
  if (hasFrontMatter(named)) return opening.startsWith('{\\rtf') ? 'rtf' : named;
  if (named === 'doc' && /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b/i.test(opening))
    return 'html';

  let extension = (await fileTypeFromBuffer(body).catch(() => undefined))?.ext;
  if (extension === 'cfb') {
    const streams = openCompoundFile(body);
    if (streams.has('EncryptedPackage')) throw new UnreadableError(HAS_PASSWORD);
    extension = Object.entries(EXTENSIONS_BY_STREAM).find(([name]) => streams.has(name))?.[1];
  }
  return formatOf(`file.${extension}`) ?? named;
}
