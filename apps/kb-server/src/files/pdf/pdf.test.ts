import {
  degrees,
  PDFDocument,
  type PDFPage,
  type PDFPageDrawTextOptions,
  PDFString,
  rgb,
} from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { readPdf } from './pdf.ts';
import { readPages } from './read-pages.ts';

type Write = (text: string, x: number, y: number, options?: PDFPageDrawTextOptions) => void;
type Draw = (write: Write, page: PDFPage, pdf: PDFDocument) => unknown;

const WHITE = rgb(1, 1, 1);
const BLACK = rgb(0, 0, 0);

async function pdfOf(draw: Draw): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([600, 800]);
  await draw((text, x, y, more) => page.drawText(text, { x, y, size: 10, ...more }), page, pdf);
  return pdf.save();
}

async function read(draw: Draw): Promise<{ lines: string[]; unread?: string[] }> {
  const { blocks, unread } = await readPdf(await pdfOf(draw));
  return { lines: blocks.flatMap(({ kind, text }) => (kind === 'place' ? [] : text)), unread };
}

/** Adds operators that pdf-lib has no method for. `/F` is Helvetica. */
function addOperators(page: PDFPage, operators: string): void {
  const { context } = page.doc;
  const font = context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' });
  const name = page.node.newFontDictionary('F', context.register(font)).asString();
  page.node.addContentStream(
    context.register(context.stream(operators.replaceAll('/F ', `${name} `))),
  );
}

function addPicture(page: PDFPage, [width, height]: number[]): void {
  const { context } = page.doc;
  const image = context.stream(Uint8Array.of(0, 90, 90, 0), {
    Subtype: 'Image',
    Width: 2,
    Height: 2,
    ColorSpace: 'DeviceGray',
    BitsPerComponent: 8,
  });
  const name = page.node.newXObject('Picture', context.register(image)).asString();
  addOperators(page, `q ${width} 0 0 ${height} 0 0 cm ${name} Do Q`);
}

function annotate(page: PDFPage, Subtype: string, more: object): void {
  const { context } = page.doc;
  page.node.addAnnot(
    context.register(context.obj({ Type: 'Annot', Subtype, Rect: [45, 595, 200, 612], ...more })),
  );
}

describe('what a reader cannot see', () => {
  const SECRET = 'BT /F 10 Tf 50 600 Td (Secret) Tj ET';
  it.each<[string, Draw]>([
    ['white on white', (write) => write('Secret', 50, 600, { color: WHITE })],
    ['transparent', (write) => write('Secret', 50, 600, { opacity: 0 })],
    ['too small', (write) => write('Secret', 50, 600, { size: 1 })],
    ['off the page', (write) => write('Secret', 700, 600)],
    ['cropped off', (write, page) => [write('Secret', 50, 100), page.setCropBox(0, 400, 600, 400)]],
    ['invisible', (_, page) => addOperators(page, `3 Tr ${SECRET}`)],
    ['clipped away', (_, page) => addOperators(page, `q 0 0 9 9 re W n ${SECRET} Q`)],
    ['black on black', (_, page) => addOperators(page, `45 595 90 15 re f ${SECRET}`)],
    ['under a box', (_, page) => addOperators(page, `${SECRET} 1 g 45 595 90 15 re f`)],
    ['under a thick line', (_, page) => addOperators(page, `${SECRET} 14 w 45 603 m 190 603 l S`)],
    ['struck out', (_, page) => addOperators(page, `${SECRET} 50 603 m 79 603 l S`)],
    [
      'struck out by a reviewer',
      (write, page) => [
        write('Secret', 50, 600),
        annotate(page, 'StrikeOut', { QuadPoints: [45, 612, 200, 612, 45, 595, 200, 595] }),
      ],
    ],
    [
      'marked for redaction',
      (write, page) => [write('Secret', 50, 600), annotate(page, 'Redact', {})],
    ],
    [
      'under a box that a reviewer drew',
      (write, page) => [write('Secret', 50, 600), annotate(page, 'Square', { IC: [0, 0, 0] })],
    ],
    [
      'in a hidden layer',
      (_, page, { context, catalog }) => {
        const layer = context.register(context.obj({ Type: 'OCG', Name: PDFString.of('Notes') }));
        catalog.set(
          context.obj('OCProperties'),
          context.obj({ OCGs: [layer], D: { OFF: [layer] } }),
        );
        page.node
          .normalizedEntries()
          .Resources.set(context.obj('Properties'), context.obj({ Notes: layer }));
        addOperators(page, `/OC /Notes BDC ${SECRET} EMC`);
      },
    ],
    [
      'invisible on a letterhead',
      (_, page) => {
        // OCR looks for words in the picture, which takes long on a whole page.
        page.setCropBox(40, 590, 90, 130);
        addPicture(page, [600, 800]);
        addOperators(page, `3 Tr ${SECRET}`);
      },
    ],
  ])('leaves out text that is %s, and says so', async (_, hide) => {
    expect(
      await read((write, ...rest) => [write('Plain to see.', 50, 700), hide(write, ...rest)]),
    ).toEqual({
      lines: ['Plain to see.'],
      unread: ['Hidden or struck-out text on page 1 is left out.'],
    });
  });

  it.each<[string, string]>([
    ['white on a dark band', '45 595 90 15 re f 1 g'],
    ['grey', '0.7 g'],
    ['underlined', '50 598 m 79 598 l S'],
    ['crossed by the grid of a chart', '0 603 m 500 603 l S'],
  ])('keeps text that is %s', async (_, before) => {
    const { lines } = await read((_write, page) => addOperators(page, `${before} ${SECRET}`));
    expect(lines).toEqual(['Secret']);
  });

  it('keeps text under a highlight, or inside a frame', async () => {
    const { lines } = await read((write, page) => {
      write('Marked', 50, 600);
      annotate(page, 'Highlight', {
        C: [1, 1, 0],
        QuadPoints: [45, 612, 200, 612, 45, 595, 200, 595],
      });
      page.drawRectangle({ x: 40, y: 590, width: 99, height: 30, color: BLACK, opacity: 0.2 });
      addOperators(page, '10 10 580 780 re 20 20 560 760 re f*');
    });
    expect(lines).toEqual(['Marked']);
  });

  it('closes the gap that a struck-out figure leaves', async () => {
    const { lines } = await read((write, page) => {
      write('Limit is 500 700 euros', 50, 600);
      page.drawLine({ start: { x: 84, y: 603 }, end: { x: 101, y: 603 } });
    });
    expect(lines).toEqual(['Limit is 700 euros']);
  });

  it('reads the text layer of a scan, which then needs no OCR', async () => {
    const scan = (operators: string): Promise<Uint8Array> =>
      pdfOf((_, page) => [addPicture(page, [600, 800]), addOperators(page, operators)]);
    expect((await readPages(await scan(`3 Tr ${SECRET}`))).pages).toMatchObject([
      { fragments: [{ text: 'Secret' }], mayBeScan: false },
    ]);
    expect((await readPages(await scan(''))).pages).toMatchObject([{ mayBeScan: true }]);
  });
});

it('reads the values of a form beside their labels', async () => {
  const { lines } = await read((write, page, pdf) => {
    const form = pdf.getForm();
    const at = (x: number, y: number, width = 100) => ({ x, y: y - 5, width, height: 16 });
    for (const [name, y] of [
      ['Fee', 700],
      ['Hidden', 500],
      ['Password', 400],
    ] as const) {
      const field = form.createTextField(name);
      field.setText(`${y} dollars`);
      if (name === 'Password') field.enablePassword();
      field.addToPage(page, { ...at(150, y), hidden: name === 'Hidden' });
    }
    write('Monthly fee', 50, 700);
    write('Office', 50, 680);
    const office = form.createDropdown('office');
    office.addOptions(['Oslo', 'Lima']);
    office.select('Lima');
    office.addToPage(page, at(150, 680));
    for (const [name, y] of [
      ['Canteen card', 640],
      ['Dental plan', 620],
    ] as const) {
      form.createCheckBox(name).addToPage(page, at(50, y, 16));
      write(name, 72, y);
    }
    form.getCheckBox('Canteen card').check();
  });
  expect(lines).toEqual([
    'Monthly fee 700 dollars',
    'Office Lima',
    '☒ Canteen card',
    '☐ Dental plan',
  ]);
});

it('names the pictures, comments, watermarks and attachments that it leaves out', async () => {
  expect(
    await read(async (write, page, pdf) => {
      write('Report a concern within sixty days.', 50, 700);
      write('DRAFT', 150, 300, { size: 60, rotate: degrees(45) });
      write('COPY', 200, 500, { size: 60, color: rgb(0.8, 0.8, 0.8) });
      addPicture(page, [140, 250]);
      annotate(page, 'Text', { Contents: PDFString.of('Make it thirty') });
      await pdf.attach(Uint8Array.of(1), 'rates.xlsx');
    }),
  ).toEqual({
    lines: ['Report a concern within sixty days.'],
    unread: [
      'Any words in the pictures on page 1 were not read.',
      'Comments on page 1 are left out.',
      'The watermark "DRAFT", "COPY" is left out.',
      'Attached files are not read: "rates.xlsx". Add each as a file of its own.',
    ],
  });
});

it('tells a watermark at the top of a page from a pale title, by the text that it crosses', async () => {
  const { lines } = await read((write) => {
    const pale = { size: 40, color: rgb(0.8, 0.8, 0.8) };
    write('Gifts', 50, 750, pale);
    write('DO NOT COPY', 60, 690, pale);
    write('Record every gift within a week of the day', 50, 702);
    write('on which it was given.', 50, 690);
  });
  expect(lines).toEqual([
    'Gifts',
    'Record every gift within a week of the day on which it was given.',
  ]);
});

it('reports progress through a long file, so that it is given more time', async () => {
  const body = await pdfOf((write, _, pdf) => {
    write('A long book.', 50, 700);
    while (pdf.getPageCount() < 250) pdf.addPage();
  });
  let reports = 0;
  await readPdf(body, { defer: true, onProgress: () => reports++ });
  expect(reports).toBe(2);
});

it('turns a page whose text is on its side', async () => {
  const { lines } = await read((write) => {
    write('A wide page is printed', 100, 50, { rotate: degrees(90) });
    write('on its side.', 112, 50, { rotate: degrees(90) });
  });
  expect(lines).toEqual(['A wide page is printed on its side.']);
});

it('reads once what is drawn twice to look bold', async () => {
  const { lines } = await read((write) => [50, 50.3].map((x) => write('Allow 100 days.', x, 700)));
  expect(lines).toEqual(['Allow 100 days.']);
});

it('takes the grid of a table from the borders of its cells', async () => {
  const { lines } = await read((write, page) => {
    const cell = (text: string, x: number, y: number, height = 20): void => {
      page.drawRectangle({ x, y, width: 100, height, borderColor: BLACK, borderWidth: 0.5 });
      write(text, x + 5, y + height / 2 - 3);
    };
    for (const [at, text] of ['Region', 'Grade', 'Hotel'].entries()) cell(text, 50 + 100 * at, 700);
    cell('Asia', 50, 660, 40);
    for (const [at, text] of ['Staff', '110', 'Director', '190'].entries())
      cell(text, 150 + 100 * (at % 2), at < 2 ? 680 : 660);
  });
  expect(lines.slice(1)).toEqual([
    '- Region: Asia; Grade: Staff; Hotel: 110',
    '- Region: Asia; Grade: Director; Hotel: 190',
  ]);
});
