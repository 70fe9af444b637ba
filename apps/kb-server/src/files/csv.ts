import { messageOf } from '@kb/runtime';
import { parse } from 'csv-parse/sync';
import { type Extracted, UnreadableError } from './blocks.ts';
import { sheetBlocks } from './table.ts';

const SEPARATORS = ['\t', ';', ',', '|', '，'];
const SAMPLE_ROWS = 50;

export function readCsv(text: string): Extracted {
  const [declaration = '', declared] = /^"?sep=(.)"?\n/.exec(text) ?? [];
  const table = text.slice(declaration.length);
  try {
    return { blocks: sheetBlocks(rowsOf(table, declared ?? separatorOf(table))) };
  } catch (error) {
    throw new UnreadableError(`It is not valid CSV. ${messageOf(error)}`);
  }
}

function rowsOf(text: string, delimiter: string, to?: number): string[][] {
  return parse(text, { delimiter, to, relax_column_count: true, relax_quotes: true });
}

/** The one that gives the most rows the same number of cells. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((separator) => {
    const rowsByWidth = new Map<number, number>();
    try {
      for (const { length } of rowsOf(text, separator, SAMPLE_ROWS)) {
        if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
      }
    } catch {
      return 0;
    }
    return Math.max(0, ...[...rowsByWidth].map(([width, rows]) => rows + width / 1000));
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}
