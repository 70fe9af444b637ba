import type { Extracted } from '../blocks.ts';
import { withScannedPages } from '../ocr/scanned-pages.ts';
import type { Scanning } from '../ocr/scanning.ts';
import { readPages } from './read-pages.ts';
import { unreadParts } from './unread.ts';

export async function readPdf(bytes: Uint8Array, scanning?: Scanning): Promise<Extracted> {
  const { pages, author, attachments } = await readPages(bytes, scanning?.onProgress);
  const { scanned, unread = [], ...read } = await withScannedPages(bytes, pages, scanning);
  // OCR has looked at the pictures of a scanned page.
  const rest = pages.map((page, at) =>
    scanned.has(at + 1) ? { ...page, hasPicture: false } : page,
  );
  return { ...read, author, unread: [...unread, ...unreadParts(rest, attachments)] };
}
