import { CFB } from '@e965/xlsx';
import ExcelJS from 'exceljs';
import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { readSpreadsheet } from './spreadsheet.ts';

async function read(bytes: Uint8Array | string) {
  const { blocks, unread } = await readSpreadsheet(Buffer.from(bytes));
  return { lines: blocks.map(({ text }) => text), unread };
}

function zipOf(files: Record<string, string>): Promise<Uint8Array> {
  const zip = new JSZip();
  for (const [path, content] of Object.entries(files)) zip.file(path, content);
  return zip.generateAsync({ type: 'uint8array' });
}

/** What each format's file below shows. All that it hides contains the word "secret". */
const ROTA = [
  'Sheet Rota',
  'Draft',
  'Crew | Hours',
  '- Crew: Day; Hours: 37:30',
  '- Crew: Night; Hours: 12:00',
];

describe('.xlsx', () => {
  const links = (targets: Record<string, string>): string =>
    `<Relationships>${Object.entries(targets)
      .map(([type, path]) => `<Relationship Id="${type}" Type="x/${type}" Target="${path}"/>`)
      .join('')}</Relationships>`;
  /** With prefixes, inline strings and no addresses, as some programs write it. */
  const workbook = (rows: string, more = '', parts: Record<string, string> = {}) =>
    zipOf({
      '_rels/.rels': links({ officeDocument: '/b/book.xml' }),
      'b/book.xml':
        '<x:workbook><x:sheets><x:sheet name="S" r:id="worksheet"/></x:sheets><x:calcPr fullCalcOnLoad="1"/></x:workbook>',
      'b/_rels/book.xml.rels': links({ worksheet: 's.xml' }),
      'b/s.xml': `<x:worksheet><x:sheetData>${rows}</x:sheetData>${more}</x:worksheet>`,
      'b/_rels/s.xml.rels': links({ drawing: 'd.xml', vmlDrawing: 'v.vml' }),
      ...parts,
    });
  const text = (words: string, at = ''): string =>
    `<x:c t="inlineStr" ${at && `r="${at}"`}><x:is><x:t>${words}</x:t></x:is></x:c>`;
  const row = (...cells: string[]): string => `<x:row>${cells.join('')}</x:row>`;

  it('reads what is shown, and nothing that is hidden in any way', async () => {
    const book = new ExcelJS.Workbook();
    const sheet = book.addWorksheet('Rota', { headerFooter: { oddHeader: '&CDraft' } });
    const struck = { text: 'secret', font: { strike: true } };
    sheet.addRows([
      ['Crew', 'secret', 'secret', 'Hours'],
      [{ richText: [struck, { text: 'Day' }] }, 'secret', 'secret', 1.5625, 'secret'],
      ['secret'],
      ['secret'],
      ['Night', 'secret', 'secret', 0.5, 'secret', 'secret'],
    ]);
    sheet.getColumn(2).hidden = true;
    sheet.getColumn(3).width = 0.1;
    sheet.getColumn(4).numFmt = '[h]:mm';
    Object.assign(sheet.getRow(3), { outlineLevel: 1, hidden: true });
    sheet.getRow(4).height = 0.5;
    sheet.getCell('E2').numFmt = ';;;';
    sheet.getCell('E5').font = { color: { argb: 'FFFFFFFF' } };
    sheet.getCell('F5').font = { strike: true };
    sheet.getCell('A2').note = 'secret';
    book.addWorksheet('Pay', { state: 'veryHidden' }).addRow(['secret']);
    expect(await read(new Uint8Array(await book.xlsx.writeBuffer()))).toEqual({
      lines: ROTA,
      unread: [],
    });
  });

  it('reads text boxes and tick boxes, and names what it cannot read', async () => {
    const anchored = (shape: string): string =>
      `<oneCellAnchor><from><col>3</col><row>1</row></from>${shape}</oneCellAnchor>`;
    const box = (words: string, hidden: number): string =>
      `<sp><nvSpPr><cNvPr hidden="${hidden}"/></nvSpPr><p><r><t>${words}</t></r></p></sp>`;
    const control = (type: string, words: string): string =>
      `<shape><textbox>${words}</textbox><ClientData ObjectType="${type}"><Anchor>1,2,0,18,2,0,2,1</Anchor><Checked>1</Checked></ClientData></shape>`;
    const rows =
      row(text('Role'), text('Benefit'), text('Cost'), text('Rate')) +
      row(
        text('Cook'),
        '<x:c/>',
        '<x:c><x:f>1+1</x:f><x:v/></x:c>',
        '<x:c><x:f>1+2</x:f><x:v>0</x:v></x:c>',
      );
    const { lines, unread } = await read(
      await workbook(rows, '', {
        'b/d.xml': `<wsDr>${[box('Halve it', 0), box('secret', 1), '<pic/>', '<graphicFrame><chart/></graphicFrame>'].map(anchored).join('')}</wsDr>`,
        'b/v.vml': `<xml>${control('Checkbox', 'Gym')}${control('Note', 'secret')}</xml>`,
      }),
    );
    expect(lines.slice(2)).toEqual([
      '- Role: Cook; Benefit: ☒ Gym; Cost: (not calculated); Rate: (not calculated)',
      'Halve it',
    ]);
    expect(unread?.map((note) => note.split('. ')[0])).toEqual([
      'Sheet S, at C2, D2: a formula has no stored result',
      'Sheet S, at D2: a picture was not read',
      'Sheet S, at D2: a chart was not read',
    ]);
  });

  it('leaves out what a merged cell covers', async () => {
    const file = await workbook(
      row(text('Notice'), text('secret')),
      '<mergeCell ref="A1:XFD1048576"/>',
    );
    expect((await read(file)).lines).toEqual(['Sheet S', 'Notice']);
  });

  it('reads a cell in the far corner of the sheet', async () => {
    const file = await workbook(
      `${row(text('Near'))}<row r="1048576">${text('Far', 'XFD1048576')}</row>`,
    );
    expect((await read(file)).lines).toEqual(['Sheet S', 'Near', 'Far']);
  });

  it('refuses a sheet that is cut short', async () => {
    await expect(
      read(await workbook('', '', { 'b/s.xml': `<worksheet><sheetData>${row(text('a'))}` })),
    ).rejects.toThrow(/damaged/);
  });
});

describe('.ods', () => {
  const cell = (text: string, more = ''): string =>
    `<table-cell ${more}><p>${text}</p></table-cell>`;
  const ods = (tables: string, manifest = '') =>
    zipOf({
      'META-INF/manifest.xml': `<manifest>${manifest}</manifest>`,
      'styles.xml': `<styles><style name="struck"><text-properties text-line-through-type="single"/></style>
        <master-page name="A4"><header><p>Draft</p></header><footer display="false"><p>secret</p></footer></master-page></styles>`,
      'content.xml': `<content><style name="on" master-page-name="A4"/><style name="off"><table-properties display="false"/></style>
        <style name="old" parent-style-name="struck"/><body><spreadsheet>${tables}</spreadsheet></body></content>`,
    });

  it('reads what is shown, and nothing that is hidden in any way', async () => {
    const file =
      await ods(`<table name="Rota" style-name="on"><table-column/><table-column visibility="collapse" number-columns-repeated="2"/>
      <table-row>${cell('Crew')}${cell('secret', 'number-columns-repeated="2"')}${cell('Hours')}</table-row>
      <table-row>${cell('<span style-name="old">secret</span>Day')}<table-cell number-columns-repeated="2"/>${cell('37:30')}</table-row>
      <table-row visibility="filter">${cell('secret')}</table-row>
      <table-row><table-cell><annotation><p>secret</p></annotation><p>Night</p></table-cell>${cell('secret').repeat(2)}${cell('12:00')}</table-row>
      <table-row number-rows-repeated="1048570"><table-cell number-columns-repeated="16384"/></table-row></table>
      <table name="Pay" style-name="off"><table-row>${cell('secret')}</table-row></table>`);
    expect((await read(file)).lines).toEqual(ROTA);
  });

  it('refuses a small file that repeats a cell a billion times', async () => {
    const row = `<table-row number-rows-repeated="1000000">${cell('x', 'number-columns-repeated="1000"')}</table-row>`;
    await expect(read(await ods(`<table>${row}</table>`))).rejects.toThrow(/a million cells/);
  });

  it('refuses one with a password', async () => {
    await expect(read(await ods('', '<encryption-data/>'))).rejects.toThrow(/password/);
  });
});

describe('.xls', () => {
  const words = (...numbers: number[]): Buffer => Buffer.from(Uint16Array.from(numbers).buffer);
  const string = (text: string): Buffer =>
    Buffer.concat([words(text.length), Buffer.from(`\0${text}`)]);
  function record(type: number, ...parts: Buffer[]): Buffer {
    const data = Buffer.concat(parts);
    return Buffer.concat([words(type, data.length), data]);
  }
  function compoundFile(name: string, content: Buffer): Buffer {
    const file = CFB.utils.cfb_new();
    CFB.utils.cfb_add(file, name, content);
    return Buffer.from(CFB.write(file, { type: 'buffer' }));
  }
  const stream = (kind: number, ...records: Buffer[]): Buffer =>
    Buffer.concat([record(0x809, words(0x600, kind, 0, 0, 0, 0, 0, 0)), ...records, record(0x0a)]);
  const font = (flags: number): Buffer =>
    record(0x31, words(200, flags, 0x7fff, 400, 0, 0, 0), Buffer.from('\x05\0Arial'));
  const style = (fontIndex: number, format: number): Buffer =>
    record(0xe0, words(fontIndex, format, 0, 0, 0, 0, 0, 0, 0, 0));
  const label = (row: number, column: number, text: string, styleIndex = 0): Buffer =>
    record(0x204, words(row, column, styleIndex), string(text));
  const hours = (row: number, days: number): Buffer =>
    record(0x203, words(row, 2, 2), Buffer.from(Float64Array.of(days).buffer));

  it('reads what is shown, and nothing that is hidden in any way', async () => {
    const rota = stream(
      0x10,
      record(0x14, string('&CDraft')),
      record(0x7d, words(1, 1, 2000, 0, 1, 0)), // Column B is hidden,
      record(0x208, words(2, 0, 1, 255, 0, 0, 0x20, 0)), // and so is row 3.
      ...['Crew', 'secret', 'Hours'].map((text, column) => label(0, column, text)),
      record(0xfd, words(1, 0, 0, 0, 0)),
      hours(1, 1.5625),
      label(2, 0, 'secret'),
      label(3, 0, 'Night'),
      hours(3, 0.5),
      label(3, 3, 'secret', 1),
    );
    const globals = (at: number): Buffer =>
      stream(
        0x05,
        font(0),
        font(0x08), // Struck out.
        record(0x41e, words(164), string('[h]:mm')),
        style(0, 0),
        style(1, 0),
        style(0, 164),
        record(0x85, words(at, 0, 0), Buffer.from('\x04\0Rota')),
        record(0x85, words(at + rota.length, 0, 1), Buffer.from('\x03\0Pay')), // Hidden.
        // One shared string, which runs on into a second record, and is struck out from its fourth letter.
        record(0xfc, words(1, 0, 1, 0, 9), Buffer.of(0x08), words(1), Buffer.from('Days')),
        record(0x3c, Buffer.of(1), Buffer.from('ecret', 'utf16le'), words(3, 1)),
      );
    const book = Buffer.concat([
      globals(globals(0).length),
      rota,
      stream(0x10, label(0, 0, 'secret')),
    ]);
    expect((await read(compoundFile('Workbook', book))).lines).toEqual(ROTA);
  });

  it.each([
    ['EncryptedPackage', Buffer.alloc(9), /password/],
    ['Workbook', stream(0x05, record(0x2f, words(0, 1, 1))), /password/],
    ['WordDocument', Buffer.alloc(9), /not a spreadsheet/],
  ])('gives the reason for refusing a file that holds %s', async (name, content, reason) => {
    await expect(read(compoundFile(name, content))).rejects.toThrow(reason);
  });
});

describe('other things that are named as spreadsheets', () => {
  it("reads Excel's XML of 2003", async () => {
    const cell = (text: string, more = ''): string =>
      `<Cell ${more}><Data ss:Type="String">${text}</Data></Cell>`;
    const hours = (days: number): string =>
      `<Cell ss:Index="3" ss:StyleID="h"><Data ss:Type="Number">${days}</Data></Cell>`;
    const xml = `<?xml version="1.0"?><Workbook xmlns:ss="s"><Style ss:ID="h"><NumberFormat ss:Format="[h]:mm"/></Style>
      <Worksheet ss:Name="Rota"><Table><Column ss:Index="2" ss:Hidden="1"/><Row>${cell('Crew')}${cell('secret')}${cell('Hours')}</Row>
      <Row>${cell('<S>secret</S>Day')}${hours(1.5625)}</Row><Row ss:Hidden="1">${cell('secret')}</Row><Row>${cell('Night')}${hours(0.5)}</Row></Table>
      <WorksheetOptions><Header x:Data="Draft"/></WorksheetOptions></Worksheet>
      <Worksheet><Row>${cell('secret')}</Row><WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet></Workbook>`;
    expect((await read(xml)).lines).toEqual(ROTA);
  });

  it.each(['Crew\tHours\nDay\t8', '<table><tr><th>Crew<th>Hours<tr><td>Day<td>8</table>'])(
    'reads %j',
    async (text) => {
      expect((await read(text)).lines.at(-1)).toBe('- Crew: Day; Hours: 8');
    },
  );

  it.each(['%PDF-1.7, and so on', 'just words'])('refuses %j', async (text) => {
    await expect(read(text)).rejects.toThrow(/not a spreadsheet/);
  });
});
