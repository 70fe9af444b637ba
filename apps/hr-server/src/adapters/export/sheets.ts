import { readFile } from 'node:fs/promises';
import { ConfigError } from '@kb/runtime';
import { parseCsv } from '@kb/text/csv';
import { decodeText } from '@kb/text/decode';
import type { CellValue, Worksheet } from 'exceljs';

/** A spreadsheet's numbers stay numbers, since they have no spelling to misread. */
export type Cell = string | number;

export interface Sheet {
  /** Absent for a text file. */
  name?: string;
  /** Absent for a workbook. */
  separator?: string;
  /** `number` is what a spreadsheet or an editor shows beside the row. */
  rows: { number: number; cells: Cell[] }[];
}

/** A workbook's visible sheets, or a text file as one sheet. */
export async function readSheets(path: string, encoding: string | undefined): Promise<Sheet[]> {
  const bytes = await readFile(path);
  if (/\.xls[xm]$/i.test(path)) return readWorkbook(bytes);
  if (!/\.(csv|tsv|txt)$/i.test(path)) throw new ConfigError('save it as xlsx or CSV');

  const { separator, rows, problem } = parseCsv(decodeText(bytes, encoding));
  if (problem) throw new ConfigError(problem);
  return [{ separator, rows: rows.map((cells, index) => ({ number: index + 1, cells })) }];
}

async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const { default: excel } = await import('exceljs');
  const workbook = await new excel.Workbook().xlsx.load(new Uint8Array(bytes).buffer).catch(() => {
    throw new ConfigError('it is damaged, or has a password');
  });
  return workbook.worksheets.filter(({ state }) => !/hidden/i.test(state)).map(readWorksheet);
}

function readWorksheet(sheet: Worksheet): Sheet {
  const rows: Sheet['rows'] = [];
  sheet.eachRow((row, number) => {
    const cells = Array.from({ length: row.cellCount }, (_, index) => {
      const { master } = row.getCell(index + 1);
      // A formula's `value` leaves out a result of 0.
      const value = cellOf(master.formula ? (master.result ?? '#UNCALCULATED') : master.value);
      // A format such as 000000 is how a spreadsheet shows an employee number's leading zeros.
      const isPadded = Number.isSafeInteger(value) && /^00+$/.test(master.numFmt);
      return isPadded ? String(value).padStart(master.numFmt.length, '0') : value;
    });
    rows.push({ number, cells });
  });
  return { name: sheet.name, rows };
}

function cellOf(value: CellValue): Cell {
  if (typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  if (value instanceof Date) return value.toJSON() ?? '#DATE';
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  return 'text' in value ? cellOf(value.text) : '#ERROR';
}
