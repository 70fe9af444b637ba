/** Mends what the end of a column or of a page has cut in two. */
import { type Cell, continueTable, type RichCell, type Table } from '../table.ts';
import { isFigure } from '../tables/values.ts';
import { startsChinese } from './lines.ts';
import { type Paragraph, startsBlock } from './paragraphs.ts';
import { endsSentence, type Join, readsOn } from './wrapping.ts';

/** Moves the rest of a cut sentence back to where it began, so that it can be quoted whole. */
export function finishSentence(before: Paragraph, after: Paragraph, join: Join): void {
  if (before.isHeading || after.isHeading || startsBlock(after.text)) return;
  const isCut = before.isCut && !endsSentence(before.text);
  const goesOn =
    readsOn(before.text, after.text) ||
    (isCut && (startsChinese(after.text) || /^\d/.test(after.text)));
  if (!goesOn) return;
  const end = /[.!?](?=\s)|[。！？]/.exec(after.text);
  const length = end ? end.index + 1 : after.text.length;
  before.text = join([before.text, after.text.slice(0, length)]);
  after.text = after.text.slice(length).trimStart();
}

const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : (cell?.text ?? ''));

/** Gives the table at the top of a page the header of the one before, if it is the rest of that. */
export function finishTable(before: Table, after: Table, join: Join): Table {
  const last = before.rows.at(-1) ?? [];
  const headers = new Set(before.rows.slice(0, 3).map((row) => row.map(textOf).join('\t')));
  const start = after.rows.findIndex((row) => !headers.has(row.map(textOf).join('\t')));
  let rows = after.rows;
  const first = rows[start];
  if (first?.length === last.length) {
    if (isRestOfRow(last, first)) {
      for (const [at, cell] of last.entries()) {
        const rest = textOf(first[at]);
        if (rest && cell !== last[at - 1]) (cell as RichCell).text = join([textOf(cell), rest]);
      }
      rows = rows.toSpliced(start, 1);
    }
    // A merged cell has its text on the first page only.
    for (const [at, cell] of last.entries()) {
      const isMergedColumn = before.rows.some(
        (row, index) => textOf(row[at]) && row[at] === before.rows[index - 1]?.[at],
      );
      if (!isMergedColumn) break;
      const end = rows.findIndex((row, index) => index >= start && textOf(row[at]) !== '');
      rows = rows.map((row, index) =>
        index >= start && (end < 0 || index < end) ? row.with(at, cell) : row,
      );
    }
  }
  return continueTable(before, { ...after, rows });
}

/** The rest of a row has no figures, and each of its cells carries on the words above it. */
function isRestOfRow(last: Cell[], first: Cell[]): boolean {
  const pairs = first.flatMap((cell, at) =>
    textOf(cell) ? [[textOf(last[at]), textOf(cell)] as const] : [],
  );
  if (
    pairs.length === 0 ||
    pairs.some(([above, below]) => !above || isFigure(above) || isFigure(below))
  )
    return false;
  const lacksValues = last.some((cell, at) => at > 0 && textOf(cell) && !textOf(first[at]));
  const allReadOn = pairs.every(
    ([above, below]) => readsOn(above, below) && !/^\p{Ll}/u.test(above),
  );
  return allReadOn || (!textOf(first[0]) && (lacksValues || first.length === 2));
}
