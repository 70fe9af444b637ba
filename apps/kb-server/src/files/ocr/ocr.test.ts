import { requireOrSkip } from '@kb/testkit';
import type { Canvas } from '@napi-rs/canvas';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { type ReadFile, readFile } from '../read-file.ts';
import { withScannedPages } from './scanned-pages.ts';
import { AwaitsOcrError, MAX_SCANNED_PAGES, numbered } from './scanning.ts';
import { accuracyOf, CHINESE_FONTS, pdfOf, printed, sheet } from './test-pages.ts';

const RULE =
  'Night shifts are paid at 135% of the hourly rate, and a taxi home costs up to $42.50.';
const picture = (body: Uint8Array): Promise<ReadFile> =>
  readFile({ path: 'a.png', format: 'picture', body });
const png = async (canvas: Canvas): Promise<ReadFile> => picture(await canvas.encode('png'));
const pdf = (body: Uint8Array, defer = false): Promise<ReadFile> =>
  readFile({ path: 'a.pdf', format: 'pdf', body }, { defer });

describe('a picture', { timeout: 60_000 }, () => {
  it.for([0, 3, 90, 178, 270])('is read when it is turned by %i degrees', async (turn) => {
    const { text, passages } = await png(printed([RULE], { turn }));
    expect([text, passages[0]?.section]).toEqual([RULE, 'picture (scanned)']);
  });

  it('is read in Chinese, and in both languages on one line', async (context) => {
    const font = requireOrSkip(context, CHINESE_FONTS[0], 'needs a Chinese font');
    const truth = [
      '夜班按小时工资的135%支付，交通费凭发票报销。',
      '请在Workday系统中提交申请，由部门经理审批。',
    ];
    const { text } = await png(printed(truth, { font }));
    expect(accuracyOf(text, truth.join(''))).toBeGreaterThan(0.95);
    expect(text).toContain('请在Workday系统中提交申请');
  });

  it('keeps the rows of a table whose header is light on dark', async () => {
    const rows = [
      ['City', 'Hotel', 'Nights'],
      ['London', '220', '7'],
      ['Nairobi', '1,180', '4'],
    ];
    const table = sheet((context) => {
      context.lineWidth = 0.7;
      context.fillRect(50, 40, 300, 22);
      for (const [y, row] of rows.entries()) {
        for (const [x, text] of row.entries()) {
          context.strokeRect(50 + 100 * x, 40 + 22 * y, 100, 22);
          context.fillStyle = y === 0 ? 'white' : 'black';
          context.fillText(text, 56 + 100 * x, 55 + 22 * y);
        }
      }
    });
    expect((await png(table)).text).toContain('City: Nairobi; Hotel: 1,180; Nights: 4');
  });

  it('names a line that cannot be read by its place, and indexes none of it', async () => {
    const smudged = sheet((context) => {
      context.fillText('Visitors sign in at the front desk.', 50, 50);
      for (const shift of [0, 2.5])
        context.fillText('They wear a badge at all times inside.', 50 + shift, 70 + shift);
    });
    expect(await png(smudged)).toMatchObject({
      text: 'Visitors sign in at the front desk.',
      warning: expect.stringContaining('OCR is unsure of line 2'),
    });
  });

  it('gives no passage for a logo', async () => {
    const logo = sheet((context) => {
      context.lineWidth = 12;
      context.arc(150, 100, 60, 0, 5);
      context.stroke();
      context.fillRect(240, 60, 70, 70);
    });
    await expect(png(logo)).rejects.toThrow('It is a picture with no text to search.');
  });

  it('is refused by its header if it is too large, or no PNG or JPEG', async () => {
    const huge = await printed([RULE]).encode('png');
    // The width and the height, in the first chunk.
    for (const offset of [16, 20]) huge.writeUInt32BE(30_000, offset);
    await expect(picture(huge)).rejects.toThrow('million pixels');
    await expect(picture(Buffer.from('<svg width="9" height="9"></svg>'))).rejects.toThrow(
      'not a PNG or a JPEG',
    );
  });

  it('is not indexed if it names its readers', async () => {
    await expect(png(printed(['readers: [finance]', RULE]))).rejects.toThrow('It names readers');
  });
});

describe('a PDF', { timeout: 60_000 }, () => {
  const typed = { typed: 'Day shifts start at nine.' };

  it('marks its scanned pages only, and reads what is typed on one just once', async () => {
    const body = await pdfOf(typed, { scan: printed([RULE]), typed: 'Received 4 May' });
    const { passages } = await pdf(body);
    expect(passages.map(({ section, text }) => [section, text])).toEqual([
      ['page 1', typed.typed],
      ['page 2 (scanned)', `${RULE}\n\nReceived 4 May`],
    ]);
  });

  it('does not read the words of a scan that a box is drawn over', async () => {
    const scan = printed(['The claim was settled.', 'We paid 74,000 pounds.']);
    const boxed = await PDFDocument.load(await pdfOf({ scan }));
    const box = { Type: 'Annot', Subtype: 'Square', Rect: [40, 118, 300, 140], IC: [0, 0, 0] };
    boxed.getPage(0).node.addAnnot(boxed.context.register(boxed.context.obj(box)));
    expect((await pdf(await boxed.save())).text).toBe('The claim was settled.');
  });

  it('gives its typed pages while scans wait, unless it opens with a scan', async () => {
    const scan = { scan: printed([RULE]) };
    expect(await pdf(await pdfOf(typed, scan), true)).toMatchObject({
      text: typed.typed,
      awaitsOcr: true,
      warning: 'OCR has yet to read page 2.',
    });
    await expect(pdf(await pdfOf(scan, typed), true)).rejects.toThrow(AwaitsOcrError);
  });

  it('says which pages lie beyond the limit, and which could not be drawn', async () => {
    const body = await pdfOf({ scan: sheet(() => {}) });
    const page = { height: 200, fragments: [], mayBeScan: true };
    const pages = Array.from({ length: MAX_SCANNED_PAGES + 2 }, () => page);
    await expect(withScannedPages(body, pages)).rejects.toThrow(
      /did not read pages 301-302.*pages 1-300 is blank, damaged/,
    );
  });
});

it('names pages by their ranges', () => {
  expect([numbered('page', [4]), numbered('page', [1, 2, 3, 7])]).toEqual([
    'page 4',
    'pages 1-3, 7',
  ]);
});
