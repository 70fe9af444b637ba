import { fileTypeFromBuffer } from 'file-type';
import { openCompoundFile } from './binary-office/compound-file.ts';
import { UnreadableError } from './blocks.ts';
import { type Format, formatOf, HAS_PASSWORD, hasFrontMatter } from './formats.ts';

/** The old Office formats share one container, and differ in the name of their main stream. */
const EXTENSIONS_BY_STREAM = { WordDocument: 'doc', 'PowerPoint Document': 'ppt', Workbook: 'xls' };
/** Enough of a file's start to see that it is a web page. */
const OPENING_BYTES = 512;
/** The first bytes of a zip and of the old container. Office files are one or the other, and no text is. */
const CONTAINERS = new Set(['504b0304', 'd0cf11e0']);

/**
 * What a file is, whatever its name says. Programs often save RTF, docx or a web page as ".doc", and WPS
 * saves Office's formats under names of its own. People rename a workbook to ".csv" to convert it.
 */
export async function realFormat(named: Format, body: Uint8Array | string): Promise<Format> {
  if (typeof body === 'string') return named;
  const opening = Buffer.from(body.subarray(0, OPENING_BYTES)).toString();
  const isContainer = CONTAINERS.has(Buffer.from(body.subarray(0, 4)).toString('hex'));
  if (hasFrontMatter(named) && !isContainer) return opening.startsWith('{\\rtf') ? 'rtf' : named;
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
