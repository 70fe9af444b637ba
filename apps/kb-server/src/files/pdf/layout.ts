import { type Block, unwrap } from '../blocks.ts';
import { tableBlocks } from '../table.ts';
import { linesToBlocks } from '../text.ts';
import type { Fragment, Page } from './page.ts';

/** Fragments on one baseline. A wide gap starts a new cell. */
interface Line extends Fragment {
  cells: Fragment[];
}

const CAPTION = /^(table\b|续?表)/i;

/** A PDF has positions and no structure, so headings, paragraphs and tables are inferred. */
export function pageBlocks(input: Page[]): Block[] {
  const pages = withoutRunningLines(input.map(({ fragments }) => toLines(fragments)));
  const lines = pages.flat();
  const bodySize = commonest(lines);
  const isHeading = ({ size, text, cells }: Line): boolean =>
    size > bodySize * 1.12 && text.length < 100 && cells.length < 3 && !/[。.,，;；]$/.test(text);
  const headingSizes = [
    ...new Set(lines.filter(isHeading).map(({ size }) => Math.round(size))),
  ].sort((a, b) => b - a);

  const blocks: Block[] = [];
  let header: Line | undefined;
  let caption: string | undefined;
  for (const [index, page] of pages.entries()) {
    blocks.push({ kind: 'place', text: `page ${index + 1}` });
    const margin = Math.max(...page.map(({ right }) => right));
    for (let at = 0, length = 1; at < page.length; at += length) {
      const rest = page.slice(at);
      const [first] = rest as [Line];
      const run = (continues: (line: Line, above: Line) => boolean): Line[] => {
        const end = rest.findIndex((line, n) => n > 0 && !continues(line, rest[n - 1] ?? line));
        return rest.slice(0, (length = end < 0 ? rest.length : end));
      };

      if (isHeading(first)) {
        const text = unwrap(
          run((line, above) => isHeading(line) && follows(line, above))
            .map((line) => line.text)
            .join('\n'),
        );
        blocks.push({
          kind: 'heading',
          level: Math.min(headingSizes.indexOf(Math.round(first.size)) + 1, 4),
          text,
        });
        header = caption = undefined;
      } else if (startsTable(rest)) {
        const rows = run((line) => line.cells.length > 1 && !isHeading(line));
        // A table that runs over from the page before goes on under the same header.
        const columns = (header = at === 0 && header && fits(rows, header) ? header : first);
        const body = rows.filter(({ text }) => text !== columns.text);
        if (fits(body, columns))
          blocks.push(
            ...tableBlocks({
              rows: [columns, ...body].map((row) => inColumns(row, columns)),
              caption,
            }),
          );
        else
          blocks.push(
            ...rows.map(({ cells }): Block => ({
              kind: 'item',
              text: cells.map(({ text }) => text).join(' | '),
              caption,
            })),
          );
      } else {
        const paragraph = run(
          (line, above) =>
            follows(line, above) &&
            !isHeading(line) &&
            !endsParagraph(above, margin) &&
            !startsTable(page.slice(page.indexOf(line))),
        );
        blocks.push(...linesToBlocks(paragraph.map(({ text }) => text)));
        header = undefined;
        if (CAPTION.test(first.text) && first.text.length < 100) caption = first.text;
        else if (/[.。]$/.test(blocks.at(-1)?.text ?? '')) caption = undefined;
      }
    }
  }
  return blocks;
}

/** In the order that the file draws them, which follows columns better than position does. */
function toLines(fragments: Fragment[]): Line[] {
  const lines: Line[] = [];
  for (const fragment of fragments) {
    const line = lines.at(-1);
    const cell = line?.cells.at(-1);
    if (
      !line ||
      !cell ||
      Math.abs(fragment.y - line.y) > line.size / 2 ||
      fragment.right < cell.left
    ) {
      lines.push({ ...fragment, cells: [{ ...fragment }] });
      continue;
    }
    const gap = (fragment.left - cell.right) / line.size;
    const text = (gap > 0.15 ? ' ' : '') + fragment.text;
    if (gap > 1.1) line.cells.push({ ...fragment });
    else Object.assign(cell, { text: cell.text + text, right: fragment.right });
    // A bullet or a footnote mark does not set the size of its line.
    const size = fragment.text.length > line.text.length ? fragment.size : line.size;
    Object.assign(line, { text: line.text + text, right: fragment.right, size });
  }
  return lines;
}

/** Drops page numbers, and the header or footer that most pages repeat, after its first time. */
function withoutRunningLines(pages: Line[][]): Line[][] {
  const pattern = (text: string): string =>
    text.replace(/(page|第|^[-\s]*)\s*\d+|\d+[-\s]*$/gi, '#');
  const edges = pages.map((page) => {
    const sorted = page.toSorted((a, b) => a.y - b.y);
    return page.length > 2 ? [sorted[0], sorted.at(-1)].filter((line) => line !== undefined) : [];
  });
  const seen = new Map<string, Line[]>();
  for (const line of edges.flat().filter(({ cells }) => cells.length < 3)) {
    const key = `${Math.round(line.y)} ${pattern(line.text)}`;
    seen.set(key, [...(seen.get(key) ?? []), line]);
  }
  const running = [...seen.values()].filter(({ length }) => length > Math.max(2, pages.length / 2));
  const dropped = new Set(
    running.flatMap((lines) => lines.slice(/\p{L}/u.test(pattern(lines[0]?.text ?? '')) ? 1 : 0)),
  );
  return pages.map((page) => page.filter((line) => !dropped.has(line)));
}

function commonest(lines: Line[]): number {
  const characters = new Map<number, number>();
  for (const { size, text } of lines)
    characters.set(Math.round(size), (characters.get(Math.round(size)) ?? 0) + text.length);
  return [...characters].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function follows(line: Line, above: Line): boolean {
  const gap = (line.y - above.y) / line.size;
  const spacing = /\p{sc=Han}/u.test(line.text) ? 2.4 : 1.7;
  return gap > 0 && gap < spacing && Math.abs(line.size - above.size) < 1;
}

/** A line that stops well short of the margin was not wrapped. */
function endsParagraph({ text, left, right }: Line, margin: number): boolean {
  return (right - left) / (margin - left) < (/[.。!?！？:：]$/.test(text) ? 0.85 : 0.4);
}

function startsTable([first, second]: Line[]): boolean {
  return (first?.cells.length ?? 0) > 2 && (second?.cells.length ?? 0) > 1;
}

function columnOf(cell: Fragment, header: Line): number {
  const overlaps = header.cells.map(
    ({ left, right }) => Math.min(right, cell.right) - Math.max(left, cell.left),
  );
  return overlaps.indexOf(Math.max(...overlaps));
}

/** Whether each cell has a column to itself. If not, a label could be wrong, so none is given. */
function fits(rows: Line[], header: Line): boolean {
  return rows.every(
    ({ cells }) => new Set(cells.map((cell) => columnOf(cell, header))).size === cells.length,
  );
}

function inColumns({ cells }: Line, header: Line): string[] {
  return header.cells.map(
    (_, column) => cells.find((cell) => columnOf(cell, header) === column)?.text ?? '',
  );
}
