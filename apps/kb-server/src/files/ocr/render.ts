import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { AnnotationMode, getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Bitmap, bitmapOf, workingScale } from './bitmap.ts';
import { MAX_MEGAPIXELS } from './scanning.ts';

const library = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
/** Pixels to a point: 300 dpi, at which most scanners work. */
const SCALE = 300 / 72;

export interface Renderer {
  /** A page without its typed text and comments. `scale` is in pixels to a point. */
  render(number: number): Promise<{ bitmap: Bitmap; scale: number }>;
  close(): Promise<void>;
}

interface Surface {
  canvas: Canvas;
  context: SKRSContext2D;
}

/** Gives pdf.js canvases that draw no text, so that what was typed is not read a second time. */
class TextlessCanvases {
  create(width: number, height: number): Surface {
    const canvas = createCanvas(width, height);
    const context = Object.assign(canvas.getContext('2d'), { fillText() {}, strokeText() {} });
    return { canvas, context };
  }
  reset({ canvas }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }
  destroy(surface: Surface): void {
    this.reset(surface, 1, 1);
  }
}

export async function openRenderer(bytes: Uint8Array): Promise<Renderer> {
  const loading = getDocument({
    data: Uint8Array.from(bytes),
    // The decoders of CCITT, JBIG2 and JPEG 2000, which scanners use.
    wasmUrl: `${library}/wasm/`,
    maxImageSize: MAX_MEGAPIXELS * 1e6,
    CanvasFactory: TextlessCanvases,
    // Otherwise letters are drawn as curves, and not as text.
    disableFontFace: false,
    isEvalSupported: false,
    verbosity: 0,
  });
  const pdf = await loading.promise;
  const canvases = new TextlessCanvases();
  return {
    async render(number) {
      const page = await pdf.getPage(number);
      const scale = workingScale(page.getViewport({ scale: 1 }), SCALE);
      const viewport = page.getViewport({ scale });
      const surface = canvases.create(Math.ceil(viewport.width), Math.ceil(viewport.height));
      try {
        await page.render({
          canvas: null,
          canvasContext: surface.context as never,
          viewport,
          // A box that a reviewer drew over some words must hide them from OCR too.
          annotationMode: AnnotationMode.ENABLE,
        }).promise;
        return { bitmap: bitmapOf(surface.canvas), scale };
      } finally {
        page.cleanup();
        canvases.destroy(surface);
      }
    },
    close: () => loading.destroy(),
  };
}
