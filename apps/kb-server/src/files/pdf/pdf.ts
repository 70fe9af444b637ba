import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { z } from 'zod';
import { type Extracted, UnreadableError } from '../blocks.ts';
import { pageBlocks } from './layout.ts';
import type { Page } from './page.ts';

const library = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
const NEEDS_OCR = 'Run OCR on it, with ocrmypdf for example, and add the result.';

export async function readPdf(bytes: Uint8Array): Promise<Extracted> {
  const loading = getDocument({
    data: Uint8Array.from(bytes),
    // Without the character maps, Chinese text is lost with no error.
    cMapUrl: `${library}/cmaps/`,
    standardFontDataUrl: `${library}/standard_fonts/`,
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    const pdf = await loading.promise;
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { transform: upright, height: pageHeight } = page.getViewport({ scale: 1 });
      const { items } = await page.getTextContent();
      pages.push({
        height: pageHeight,
        fragments: items.flatMap((item) => {
          if (!('str' in item) || !item.str.trim()) return [];
          const [, , skew = 0, height = 0, x = 0, y = 0] = Util.transform(
            upright,
            item.transform,
          ) as number[];
          return {
            text: item.str,
            left: x,
            right: x + item.width,
            y,
            size: Math.hypot(skew, height),
          };
        }),
      });
      page.cleanup();
    }

    const blank = pages.flatMap((page, index) => (page.fragments.length === 0 ? index + 1 : []));
    if (blank.length === pages.length)
      throw new UnreadableError(`It is a scan with no text, and needs OCR. ${NEEDS_OCR}`);
    const { info } = await pdf.getMetadata();
    return {
      blocks: pageBlocks(pages),
      author: z.object({ Author: z.string() }).safeParse(info).data?.Author,
      unread:
        blank.length > 0
          ? [
              `No text on page ${blank.slice(0, 10).join(', ')}${blank.length > 10 ? ' and more' : ''}. A scanned page needs OCR.`,
            ]
          : [],
    };
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'PasswordException') throw error;
    throw new UnreadableError('It has a password. Save a copy without one.');
  } finally {
    await loading.destroy();
  }
}
