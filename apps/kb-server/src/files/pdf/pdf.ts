import { type Extracted, UnreadableError } from '../blocks.ts';
import { pageBlocks } from './layout.ts';
import { readPages } from './read-pages.ts';
import { unreadParts } from './unread.ts';

const NEEDS_OCR = 'Run OCR on it, with ocrmypdf for example, and add the result.';

export async function readPdf(bytes: Uint8Array): Promise<Extracted> {
  const { pages, author, attachments } = await readPages(bytes);
  const unread = unreadParts(pages, attachments);

  const blank = pages.flatMap((page, index) =>
    page.fragments.length === 0 && !page.damaged ? index + 1 : [],
  );
  if (blank.length === pages.length)
    throw new UnreadableError(`It is a scan with no text, and needs OCR. ${NEEDS_OCR}`);
  if (blank.length > 0) {
    unread.push(
      `No text on page ${blank.slice(0, 10).join(', ')}${blank.length > 10 ? ' and more' : ''}. A scanned page needs OCR.`,
    );
  }
  return { blocks: pageBlocks(pages), author, unread };
}
