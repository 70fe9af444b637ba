import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { z } from 'zod';
import { UnreadableError } from '../blocks.ts';
import { type ReadPage, readPage } from './read-page.ts';

const library = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

const Info = z.object({
  Author: z.string().optional().catch(undefined),
  IsXFAPresent: z.boolean().optional(),
  IsAcroFormPresent: z.boolean().optional(),
});
const Attachments = z.record(z.string(), z.object({ filename: z.string() })).catch({});

interface ReadPages {
  pages: ReadPage[];
  author?: string;
  /** The names of the files attached to the document as a whole. */
  attachments: string[];
}

/**
 * The parser's time limit starts again after this many pages, so that a long book has time in line with
 * its length. It does so only up to a length, so that no file keeps the others waiting without end.
 */
const PAGES_PER_TIME_LIMIT = 100;
const MAX_PAGES_GIVEN_TIME = 3000;

export async function readPages(bytes: Uint8Array, onProgress?: () => void): Promise<ReadPages> {
  const loading = getDocument({
    // Without the character maps, Chinese text is lost with no error.
    cMapUrl: `${library}/cmaps/`,
    standardFontDataUrl: `${library}/standard_fonts/`,
    isEvalSupported: false,
    verbosity: 0,
    data: Uint8Array.from(bytes),
    // Nothing is rendered here, so no picture is decoded and no letter is turned into curves.
    maxImageSize: 0,
    disableFontFace: false,
  });
  try {
    const pdf = await loading.promise;
    const info = Info.parse((await pdf.getMetadata()).info);
    // Its pages hold only a notice that the viewer cannot show it.
    if (info.IsXFAPresent && !info.IsAcroFormPresent)
      throw new UnreadableError('It is an XFA form. Print it to PDF from Adobe Reader.');
    const layers = await pdf.getOptionalContentConfig();
    const pages: ReadPage[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number).catch(() => undefined);
      pages.push(
        page
          ? await readPage(page, (layer) => Boolean(layers.isVisible(layer)))
          : { height: 0, fragments: [], damaged: true },
      );
      page?.cleanup();
      if (number % PAGES_PER_TIME_LIMIT === 0 && number <= MAX_PAGES_GIVEN_TIME) onProgress?.();
    }
    const attachments = Object.values(Attachments.parse(await pdf.getAttachments()));
    return { pages, author: info.Author, attachments: attachments.map(({ filename }) => filename) };
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'PasswordException') throw error;
    throw new UnreadableError('It has a password. Save a copy without one.');
  } finally {
    await loading.destroy();
  }
}
