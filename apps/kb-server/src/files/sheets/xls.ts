/** Excel 95 to 2003, and WPS's .et, which is the same format. SheetJS reads the values. */
import { type CellObject, CFB, read, set_cptable, type WorkBook } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { type Extracted, UnreadableError } from '../blocks.ts';
import { builtInFormat, displayed, textOfRuns } from './display.ts';
import { extractSheets, NOT_CALCULATED, setCell, type Sheet, type SheetCell } from './sheet.ts';
import { keyOf, readRecords, runsFrom, type XlsCell } from './xls-records.ts';
import { damaged } from './xml.ts';

// Excel 95 stores text in the code page of the computer that saved it.
set_cptable(codePages);

/** Built-in formats with a currency sign, which the file spells out. So it does for all from 164 on. */
const CURRENCY_FORMATS = new Set([5, 6, 7, 8, 41, 42, 43, 44]);

/** SheetJS's reader of the container in which Office keeps its streams. It comes with no types. */
const container = CFB as {
  read(bytes: Buffer, options: { type: 'buffer' }): unknown;
  find(file: unknown, path: string): { content: Uint8Array } | null;
};

export function readXls(bytes: Uint8Array): Extracted {
  const { book, records } = open(bytes);
  const is1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const blanks: [Sheet, number, number][] = [];
  let hasResults = false;
  const sheets = book.SheetNames.flatMap((name, index): Sheet[] => {
    const [values, looks] = [book.Sheets[name], records[index]];
    if (!values || !looks) throw damaged();
    if (book.Workbook?.Sheets?.find((sheet) => sheet.name === name)?.Hidden !== 0) return [];
    const sheet = { ...looks.sheet, name };
    if (values['!type'] === 'chart') return [{ ...sheet, shapes: [{ kind: 'chart' }] }];
    sheet.merged = (values['!merges'] ?? []).map(({ s, e }) => ({
      top: s.r,
      left: s.c,
      bottom: e.r,
      right: e.c,
    }));
    (values['!data'] as CellObject[][]).forEach((cells, row) =>
      cells.forEach((cell, column) => {
        const look = looks.cells.get(keyOf(row, column));
        // With no style, nothing says that the cell is meant to be seen.
        if (!look?.style) throw damaged();
        if (look.isFormula && cell.v === '') blanks.push([sheet, row, column]);
        else hasResults ||= Boolean(look.isFormula);
        setCell(sheet, row, column, readCell(cell, look, is1904));
      }),
    );
    return [sheet];
  });
  // A script that writes formulas stores an empty result for every one.
  if (!hasResults)
    for (const [sheet, row, column] of blanks) setCell(sheet, row, column, NOT_CALCULATED);
  return extractSheets(sheets, book.Props?.Author || undefined);
}

function open(bytes: Uint8Array): { book: WorkBook; records: ReturnType<typeof readRecords> } {
  try {
    const file = container.read(Buffer.from(bytes), { type: 'buffer' });
    const stream = container.find(file, '/Workbook') ?? container.find(file, '/Book');
    if (container.find(file, '/EncryptedPackage')) throw new Error('It has a password.');
    if (!stream) throw new UnreadableError('It is not a spreadsheet, whatever its name says.');
    const options = {
      dense: true,
      cellNF: true,
      cellText: false,
      cellFormula: false,
      cellHTML: false,
    };
    return { book: read(bytes, options), records: readRecords(Buffer.from(stream.content)) };
  } catch (error) {
    if (error instanceof UnreadableError) throw error;
    if (!/password|encrypt/i.test(String(error))) throw damaged();
    throw new UnreadableError('It has a password. Save it with no password.');
  }
}

function readCell(
  { t: type, v: value, z }: CellObject,
  { style, fonts }: XlsCell,
  is1904: boolean,
): SheetCell {
  if (!style || style.blendsIn) return { text: '' };
  const own = typeof z === 'string' ? z : undefined;
  const format = CURRENCY_FORMATS.has(style.formatId)
    ? own
    : (builtInFormat(style.formatId) ?? own);
  const emphasised = style.font.isBold || style.isShaded;
  if (type === 'n')
    return {
      text: style.font.isStruck ? '' : displayed(Number(value), format, is1904),
      emphasised,
    };
  const stored =
    type === 'e' ? '#ERROR' : type === 'b' ? String(value).toUpperCase() : String(value ?? '');
  const text = textOfRuns(runsFrom(stored, fonts), style.font);
  return { text: text && displayed(text, format), emphasised };
}
