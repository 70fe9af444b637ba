import ExcelJS, { type Cell, type CellValue } from 'exceljs';
import { format } from 'numfmt';
import type { Block, Extracted } from '../blocks.ts';
import { tableBlocks } from '../table.ts';
import { authorOf, openPackage } from './package.ts';

export async function readXlsx(bytes: Uint8Array): Promise<Extracted> {
  const author = await authorOf(await openPackage(bytes));
  const workbook = await new ExcelJS.Workbook().xlsx.load(Uint8Array.from(bytes).buffer, {
    ignoreNodes: ['drawing', 'picture', 'dataValidations', 'conditionalFormatting'],
  });

  const blocks = workbook.worksheets
    .filter(({ state }) => !/hidden/i.test(state))
    .flatMap((sheet): Block[] => {
      const rows: string[][] = [];
      let previous = 0;
      sheet.eachRow((row, number) => {
        if (number > previous + 1) rows.push([]);
        previous = number;
        const cells: string[] = [];
        row.eachCell((cell, column) => (cells[column - 1] = shown(cell.master.value, cell.master)));
        rows.push(cells);
      });
      const content = tableBlocks({ rows });
      if (content.length === 0) return [];
      return [{ kind: 'heading', level: 2, text: `Sheet ${sheet.name}` }, ...content];
    });
  return { blocks, author };
}

/** A value as the spreadsheet shows it: 15% and not 0.15. Dates are written year first. */
function shown(value: CellValue, cell: Cell): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'object' && 'richText' in value) {
    return value.richText.map(({ text, font = cell.font }) => (font?.strike ? '' : text)).join('');
  }
  if (cell.font?.strike) return '';
  if (typeof value === 'number')
    return format(cell.numFmt || 'General', value, { throws: false, nbsp: false });
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date) {
    const [day = '', time = ''] = value.toISOString().slice(0, 16).split('T');
    return day < '1900' ? time : time === '00:00' ? day : `${day} ${time}`;
  }
  if ('hyperlink' in value) return shown(value.text, cell);
  return 'error' in value ? value.error : shown(cell.result, cell);
}
