// How much of a page OCR gets right, and how long it takes: npm run bench:ocr -- [PAGES]
// The pages are A4 at 200 dpi, printed here from the sample handbook and read as the server does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { PDFDocument } from 'pdf-lib';
import { splitFrontMatter } from '../src/files/front-matter.ts';
import { readMarkdown } from '../src/files/markdown.ts';
import { accuracyOf, CHINESE_FONTS, LATIN_FONT, printed } from '../src/files/ocr/test-pages.ts';
import { clean, weigh } from '../src/files/passages.ts';
import { type File, readFile } from '../src/files/read-file.ts';

const HANDBOOK = join(import.meta.dirname, '../../../sample/handbook');
const A4 = { width: 595, height: 842, size: 10.5 };
/** What fills a page, in `weigh`'s units. */
const PAGE_WEIGHT = 2400;
const PAGES = Number(process.argv[2] ?? 2);

const paragraphs = readdirSync(HANDBOOK, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.md'))
  .sort()
  .map((path) => splitFrontMatter(readFileSync(join(HANDBOOK, path), 'utf8')).body)
  .flatMap((body) => readMarkdown(body).blocks)
  .flatMap(({ kind, text }) => (kind === 'paragraph' ? text : []))
  // The handbook has a planted instruction, which is removed from any file and is no fault of OCR.
  .filter((text) => clean(text) === text);
const chinese = paragraphs.filter((text) => /\p{sc=Han}/u.test(text));
const english = paragraphs.filter((text) => !chinese.includes(text));
const mixed = chinese.toReversed().map((text, at) => `${text}${english.at(-1 - at) ?? ''}`);

function pagesOf(texts: string[]): string[][] {
  const pages: string[][] = [];
  for (const text of texts) {
    const page = pages.at(-1);
    if (page && weigh(page.join('') + text) <= PAGE_WEIGHT) page.push(text);
    else pages.push([text]);
  }
  return pages.slice(0, PAGES);
}

/** As an office scanner gives it: blurred, on grey paper with grain, and as a JPEG in a PDF. */
async function scannerPdf(page: Canvas): Promise<Uint8Array> {
  const context = createCanvas(page.width, page.height).getContext('2d');
  context.filter = 'blur(0.6px)';
  context.drawImage(page, 0, 0);
  const image = context.getImageData(0, 0, page.width, page.height);
  for (let at = 0, seed = 1; at < image.data.length; at += 4) {
    // The Park-Miller generator, so that every run has the same grain.
    seed = (seed * 48271) % 0x7fffffff;
    image.data.fill(30 + 0.75 * (image.data[at] ?? 0) + (seed % 25), at, at + 3);
  }
  context.putImageData(image, 0, 0);
  const pdf = await PDFDocument.create();
  const jpeg = await pdf.embedJpg(Uint8Array.from(context.canvas.toBuffer('image/jpeg', 60)));
  pdf.addPage([A4.width, A4.height]).drawImage(jpeg, A4);
  return pdf.save();
}

const KINDS: Record<string, (texts: string[], font: string) => Promise<Omit<File, 'path'>>> = {
  'clean PNG': async (texts, font) => ({
    format: 'picture',
    body: await printed(texts, { ...A4, font }).encode('png'),
  }),
  'grainy PDF, 1.5° askew': async (texts, font) => ({
    format: 'pdf',
    body: await scannerPdf(printed(texts, { ...A4, font, turn: 1.5 })),
  }),
};
const cases = [
  { language: 'English', texts: english, font: LATIN_FONT },
  ...CHINESE_FONTS.flatMap((font) => [
    { language: 'Chinese', texts: chinese, font },
    { language: 'Mixed', texts: mixed, font },
  ]),
];

const print = (...cells: string[]): boolean => process.stdout.write(`| ${cells.join(' | ')} |\n`);
if (CHINESE_FONTS.length === 0)
  process.stderr.write('To print Chinese pages too, install a font such as fonts-noto-cjk.\n');
print('Text', 'Font', 'Page', 'Characters right', 'Seconds a page', 'CPU seconds a page');
print(...Array<string>(6).fill('---'));
for (const [kind, fileOf] of Object.entries(KINDS)) {
  for (const { language, texts, font } of cases) {
    const pages = pagesOf(texts);
    const sums = { accuracy: 0, seconds: 0, cpu: 0 };
    for (const page of pages) {
      const file = { path: 'page', ...(await fileOf(page, font)) };
      const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
      const { text } = await readFile(file);
      const { user, system } = process.cpuUsage(cpuBefore);
      sums.seconds += (performance.now() - startedAt) / 1000;
      sums.cpu += (user + system) / 1e6;
      sums.accuracy += 100 * accuracyOf(text, page.join(''));
    }
    const mean = (sum: number): string => (sum / pages.length).toFixed(1);
    print(language, font, kind, `${mean(sums.accuracy)}%`, mean(sums.seconds), mean(sums.cpu));
  }
}
