import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { distance } from 'fastest-levenshtein';
import { PDFDocument } from 'pdf-lib';

/** It comes with pdf.js, so every machine has it. */
export const LATIN_FONT = 'Test Sans';
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf'),
  LATIN_FONT,
);

/** Those of the usual Chinese fonts of Linux, macOS and Windows that this machine has. */
export const CHINESE_FONTS = [
  // Of a collection only the first name is known. Noto's holds the Chinese characters too.
  'Noto Sans CJK JP',
  'Noto Serif CJK JP',
  'PingFang SC',
  'Songti SC',
  'Microsoft YaHei',
  'SimSun',
].filter((name) => GlobalFonts.has(name));

const DPI = 200;
const MARGIN = 50;

export interface Print {
  font?: string;
  /** These three are in points. */
  size?: number;
  width?: number;
  height?: number;
  /** By how many degrees the sheet lies turned in the scanner. */
  turn?: number;
}

/** A sheet as a scanner sees it at 200 dpi. `draw` works in points. */
export function sheet(draw: (context: SKRSContext2D) => void, print: Print = {}): Canvas {
  const { font = LATIN_FONT, size = 11, width = 420, height = 200, turn = 0 } = print;
  const scale = DPI / 72;
  const isSideways = Math.round(turn / 90) % 2 !== 0;
  const [across, down] = isSideways ? [height, width] : [width, height];
  const canvas = createCanvas(Math.round(across * scale), Math.round(down * scale));
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((turn * Math.PI) / 180);
  context.scale(scale, scale);
  context.translate(-width / 2, -height / 2);
  context.fillStyle = 'black';
  context.font = `${size}px "${font}"`;
  draw(context);
  return canvas;
}

/** A sheet of wrapped paragraphs. */
export function printed(paragraphs: string[], print: Print = {}): Canvas {
  const { size = 11, width = 420 } = print;
  return sheet((context) => {
    let y = MARGIN;
    for (const paragraph of paragraphs) {
      let line = '';
      // A line may break after a word, or after a Chinese character and its punctuation.
      for (const piece of paragraph.match(/(?:[!-~]+|.)[，。、；： ]*/gu) ?? []) {
        if (context.measureText(line + piece).width > width - 2 * MARGIN) {
          context.fillText(line, MARGIN, y);
          [line, y] = ['', y + 1.45 * size];
        }
        line += piece;
      }
      context.fillText(line, MARGIN, y);
      y += 2.2 * size;
    }
  }, print);
}

/** A PDF whose pages each have a picture of a sheet, typed text, or both. */
export async function pdfOf(...pages: { scan?: Canvas; typed?: string }[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  for (const { scan, typed } of pages) {
    const size = {
      width: ((scan?.width ?? 1200) * 72) / DPI,
      height: ((scan?.height ?? 600) * 72) / DPI,
    };
    const page = pdf.addPage([size.width, size.height]);
    if (scan) page.drawImage(await pdf.embedJpg(Uint8Array.from(await scan.encode('jpeg'))), size);
    if (typed) page.drawText(typed, { x: MARGIN, y: 20, size: 11 });
  }
  return pdf.save();
}

/** The share of characters that are right, by edit distance. Spaces and widths do not count. */
export function accuracyOf(read: string, truth: string): number {
  const bare = (text: string): string => text.normalize('NFKC').replace(/^#+ |\s/gm, '');
  return 1 - distance(bare(read), bare(truth)) / bare(truth).length;
}
