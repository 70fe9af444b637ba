import { type Block, unwrap } from './blocks.ts';

/** A cell about which the file says more than its text. */
export interface RichCell {
  text: string;
  /** Bold or shaded, as headings often are. */
  emphasised?: boolean;
  /** Tables drawn inside this cell. */
  nested?: Table[];
}

export type Cell = string | RichCell | undefined;

export interface Table {
  /** A merged cell repeats its text in every position that it covers. */
  rows: Cell[][];
  /** How many rows the file itself marks as the header. */
  headerRows?: number;
  caption?: string;
}

const MAX_LABEL = 80;
const isFigure = (cell: string): boolean => /^[^\p{L}]*\d[^\p{L}]*$/u.test(cell);
const isYear = (cell: string): boolean => /^(19|20)\d\d$/.test(cell);
const filled = (row: string[]): string[] => [...new Set(row.filter(Boolean))];

/**
 * Writes each row as "Header: value; Header: value", so that it makes sense alone in a passage, a
 * snippet or a quote, and a blank cell shifts nothing.
 */
export function tableBlocks(table: Table): Block[] {
  const rows = table.rows.map((row) =>
    Array.from(row, (cell = '') => unwrap(typeof cell === 'string' ? cell : cell.text)),
  );
  const used = rows.filter((row) => row.some(Boolean));
  const wide = used.findIndex((row, index) => !isTitle(row, used[index + 1] ?? []));
  const titleRows = table.headerRows ? 0 : wide < 0 ? used.length : wide;
  const titles = used.slice(0, titleRows).map((row) => filled(row).join(' '));
  const body = used.slice(titleRows);

  const headerRows = table.headerRows || guessHeaderRows(body);
  const header = body.slice(0, headerRows);
  const width = header.reduce((most, row) => Math.max(most, row.length), 0);
  const labels = Array.from({ length: width }, (_, column) =>
    filled(header.map((row) => row[column] ?? '')).join(' '),
  );
  const caption = [table.caption, ...titles].find((text) => text && text.length <= 2 * MAX_LABEL);

  const describe = (row: string[]): string => {
    if (row[0] && row[0] === row[1] && filled(row).length === 1) return row[0];
    if (headerRows === 0) {
      return row.filter(Boolean).join(filled(row).length === 2 ? ': ' : '; ');
    }
    return row
      .flatMap((cell, column) =>
        cell ? [labels[column] ? `${labels[column]}: ${cell}` : cell] : [],
      )
      .join('; ');
  };
  return [
    ...titles.map((text): Block => ({ kind: 'paragraph', text })),
    ...[filled(labels).join(' | '), ...body.slice(headerRows).map((row) => `- ${describe(row)}`)]
      .filter(Boolean)
      .map((text): Block => ({ kind: 'item', text, caption })),
  ];
}

/** A sheet may hold several tables. After a gap or a repeat, words above figures are a new header. */
export function sheetBlocks(sheet: (string | undefined)[][]): Block[] {
  const rows = sheet.map((row) => Array.from(row, (cell = '') => cell.trim()));
  const starts = [0];
  let hadFigures = false;
  let corner: string | undefined;
  for (const [index, row] of rows.entries()) {
    const opensAgain = Boolean(row[0]) && row[0] === corner;
    if (filled(row).length > 1) corner ??= row[0];
    if (hadFigures && (opensAgain || (row.some(Boolean) && !rows[index - 1]?.some(Boolean)))) {
      const next = rows.slice(index, index + 8).filter((cells) => filled(cells).length > 1);
      if (next.findIndex((cells) => !isHeader(cells)) > 0) {
        starts.push(index);
        hadFigures = false;
      }
    }
    hadFigures ||= filled(row).length > 1 && !isHeader(row);
  }
  return starts.flatMap((start, index) =>
    tableBlocks({ rows: rows.slice(start, starts[index + 1]) }),
  );
}

/** One phrase, or a few words above a much fuller header. */
function isTitle(row: string[], below: string[]): boolean {
  const isSparse = row.filter(Boolean).length * 2 < below.filter(Boolean).length;
  return filled(row).length < 2 || (isSparse && isHeader(below));
}

function isHeader(row: string[]): boolean {
  return row.every((cell) => cell.length <= MAX_LABEL && (!isFigure(cell) || isYear(cell)));
}

/** A header is short words. Two columns of few rows are more often a form of names and values. */
function guessHeaderRows(rows: string[][]): number {
  const [first = [], second = []] = rows;
  if (rows.length < 2 || !isHeader(first)) return 0;
  if (first.filter(Boolean).length === 2 && first.length === 2) {
    const isForm = /[:：]$/.test(first[0] ?? '') || /\d/.test(first[1] ?? '');
    return isForm || (rows.length < 4 && !/\d/.test(second[1] ?? '')) ? 0 : 1;
  }
  const hasMergedCell = first.some((cell, column) => cell && cell === first[column + 1]);
  return hasMergedCell && rows.length > 2 && isHeader(second) ? 2 : 1;
}
