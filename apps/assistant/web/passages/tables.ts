/** Reads back the tables that kb-server writes as lines of text (see its files/table.ts). */

/** A piece of a document's text, and its offset there. */
export interface Piece {
  text: string;
  start: number;
}

/** `from` is where the cell's label starts, since a quote may take that in too. */
export type Cell = Piece & { from: number };

/** A row with one cell, in a table of several columns, runs across them all. */
export interface Row {
  start: number;
  cells: Cell[];
}

export interface Table {
  kind: 'table';
  /** None, where the server could not tell which row is the header. */
  columns?: Piece[];
  rows: Row[];
}

const ROW_MARKER = '- ';
const LABEL = /^(.{1,80}?): ./;

/** The lines that are not blank. */
export function linesIn(text: string, offset = 0): Piece[] {
  return Array.from(text.matchAll(/^.*\S.*$/gm), ({ 0: line, index }) => ({
    text: line,
    start: offset + index,
  }));
}

/** Puts a table in the place of each run of lines that is clearly one. The other lines are kept. */
export function withTables(lines: Piece[]): (Table | Piece)[] {
  const parts: (Table | Piece)[] = [];
  for (let at = 0; at < lines.length;) {
    let end = at + 1;
    while (isRow(lines[end]) && follows(lines[end], lines[end - 1])) end++;
    const [first, ...rest] = lines.slice(at, end);
    if (!first) break;
    const headed =
      !isRow(first) && first.text.includes(' | ') && labelledTable(split(first, ' | '), rest);
    const rows = isRow(first) ? [first, ...rest] : rest.slice(headed ? headed.rows.length : 0);
    if (!isRow(first)) parts.push(headed || first);
    parts.push(...plainTables(rows, at === 0 && isRow(first)));
    at = end;
  }
  return parts;
}

function isRow(line: Piece | undefined): boolean {
  return line?.text.startsWith(ROW_MARKER) ?? false;
}

function follows(line: Piece | undefined, above: Piece | undefined): boolean {
  return above !== undefined && line?.start === above.start + above.text.length + 1;
}

function bodyOf({ text, start }: Piece): Piece {
  return { text: text.slice(ROW_MARKER.length), start: start + ROW_MARKER.length };
}

function split({ text, start }: Piece, separator: string): Piece[] {
  let next = start;
  return text.split(separator).map((part) => {
    const piece = { text: part, start: next };
    next += part.length + separator.length;
    return piece;
  });
}

/** Rows with no line of headings. At the start of a text, they may be the rest of a table. */
function plainTables(lines: Piece[], isAtStart: boolean): (Table | Piece)[] {
  const labels = lines.map((line) =>
    split(bodyOf(line), '; ').map(({ text }) => LABEL.exec(text)?.[1]),
  );
  const widest =
    labels.filter((row) => row.every(Boolean)).toSorted((a, b) => b.length - a.length)[0] ?? [];
  if (isAtStart && widest.length > 1 && new Set(widest).size === widest.length) {
    const table = labelledTable(
      widest.map((text = '') => ({ text, start: NaN })),
      lines,
    );
    const isKnown = labels.flat().every((label) => !label || widest.includes(label));
    if (isKnown && table?.rows.length === lines.length) return [table];
  }
  if (lines.filter(({ text }) => text.includes(' | ')).length < 2) return lines;
  const rows = lines.map((line) => ({
    start: line.start,
    cells: split(bodyOf(line), '|').map(({ text, start }) => {
      const from = start + text.length - text.trimStart().length;
      return { text: text.trim(), start: from, from };
    }),
  }));
  // A bar inside a cell would shift the others, and such a bar has no space before it.
  return lines.some(({ text }) => /\S\|/.test(text)) ? lines : [{ kind: 'table', rows }];
}

/** Takes rows while each cell's column is certain: a figure under the wrong heading misleads. */
function labelledTable(headings: Piece[], lines: Piece[]): Table | undefined {
  const rows: Row[] = [];
  for (const line of lines) {
    const cells = cellsOf(bodyOf(line), headings);
    if (!cells) break;
    rows.push({ start: line.start, cells });
  }
  // Lines with no label are bands inside a table, but after its last row they are a list.
  rows.length = rows.findLastIndex(({ cells }) => cells.length > 1) + 1;
  if (rows.length === 0) return undefined;
  // The first column, which names the rows, often has no heading.
  if (rows.some(({ cells }) => cells.length > 1 && cells[0]?.text))
    return { kind: 'table', columns: [{ text: '', start: NaN }, ...headings], rows };
  for (const { cells } of rows) if (cells.length > 1) cells.shift();
  return { kind: 'table', columns: headings, rows };
}

/** What comes before any label, then a cell for each heading. A line with no label is one cell. */
function cellsOf(body: Piece, headings: Piece[]): Cell[] | undefined {
  const blank = (): Cell => ({ text: '', start: body.start, from: body.start });
  const cells = [blank(), ...headings.map(blank)];
  let column = 0;
  for (const { text, start } of split(body, '; ')) {
    const isLabel = ({ text: heading }: Piece): boolean => text.startsWith(`${heading}: `);
    const next = headings.findIndex((heading, at) => at >= column && isLabel(heading));
    const skipped = `${headings[next]?.text}: `.length;
    const open = cells[column] ?? blank();
    if (next >= 0)
      cells[(column = next + 1)] = {
        text: text.slice(skipped),
        start: start + skipped,
        from: start,
      };
    else if (headings.slice(0, Math.max(column - 1, 0)).some(isLabel)) return undefined;
    // Only known headings can tell a semicolon inside a cell from one between cells.
    else open.text += start === body.start ? text : `; ${text}`;
  }
  return column === 0 ? cells.slice(0, 1) : cells;
}
