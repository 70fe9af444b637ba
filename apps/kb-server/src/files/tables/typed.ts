/** Tables in plain text, lined up with spaces or tabs, or drawn with bars and rules. */
import { isListItem } from '../blocks.ts';
import type { Table } from '../table.ts';

const RULE = /^[\s|:+\u2500-\u257f=_-]*[\u2500-\u257f=_-]{3}[\s|:+\u2500-\u257f=_-]*$/;
const BAR = /[|│║┃｜]/;
/** A tab, two spaces or one Chinese space, with words on both sides. */
const GAP = /(?<=\S)(?:\s{2,}|[\t\u3000])(?=\S)/;
const WIDE = /[\p{sc=Han}\u3000-\u30ff\uac00-\ud7af\uff01-\uff60]/u;
const TAB_STOP = 8;
/** A longer line is a paragraph. The limit also keeps the search for a rule quick. */
const MAX_LINE = 1000;

const isRule = (line = ''): boolean =>
  line.length <= MAX_LINE && !/[\p{L}\p{N}]/u.test(line) && RULE.test(line);
const hasCells = (line = ''): boolean =>
  line.length <= MAX_LINE && !isRule(line) && (BAR.test(line) || GAP.test(line));

/** Divides lines that have no blank line between them into tables and runs of other lines. */
export function findTables(lines: string[]): (Table | string[])[] {
  const parts: (Table | string[])[] = [];
  let done = 0;
  for (let from = 0; from < lines.length; from++) {
    // Above a rule in several pieces, one space is enough to part the cells.
    const hasPieces = isRule(lines[from + 1]) && /[-=] +[-=]{2}/.test(lines[from + 1] ?? '');
    if (!hasCells(lines[from]) && !hasPieces) continue;
    let to = from + 1;
    // An indented line goes on with a cell above it. So may a row of one cell, if more rows follow.
    const isInside = (at: number): boolean =>
      hasCells(lines[at]) ||
      isRule(lines[at]) ||
      /^\s{4}/.test(lines[at] ?? '') ||
      (hasPieces && fitsRule(lines[at] ?? '', lines[from + 1] ?? '')) ||
      (at > from + 1 && !/\s/.test(lines[at]?.trim() ?? ' ') && hasCells(lines[at + 1]));
    while (to < lines.length && isInside(to)) to++;
    const table = tableOf(lines.slice(from, to));
    if (table) {
      // A rule above is the table's border, unless it underlines a heading.
      const hasBorder =
        from > done &&
        isRule(lines[from - 1]) &&
        (from - 1 === done || !/^\s*(=+|-+)\s*$/.test(lines[from - 1] ?? ''));
      parts.push(lines.slice(done, hasBorder ? from - 1 : from), table);
      done = to;
    }
    from = to - 1;
  }
  return [...parts, lines.slice(done)];
}

/** Whether a line has several words, and none of them crosses a break in the rule. */
function fitsRule(line: string, rule: string): boolean {
  const columns = spread(line, true);
  const breaks = [...rule.matchAll(/(?<=\S) +(?=\S)/g)].map(({ index }) => index);
  return columns.length > (breaks[0] ?? 0) && breaks.every((at) => /\s/.test(columns[at] ?? ' '));
}

function tableOf(all: string[]): Table | undefined {
  const lines = all.filter((line) => !isRule(line));
  const rule = all.findIndex((line) => isRule(line));
  const isRuled = rule > 0 && rule < all.length - 1;
  const cells =
    lines.length < 2
      ? undefined
      : lines.every((line) => BAR.test(line))
        ? barCells(lines)
        : (tabCells(lines) ?? alignedCells(lines, all[rule]));
  if (!cells || cells.filter((row) => row.filter(Boolean).length > 1).length < 2) return undefined;
  // "1.<tab>Sign the form" is a list, and "4.2  Notice" a clause.
  const isNumbered = ([first = '', , more]: string[]): boolean =>
    !more &&
    (!first ||
      isListItem(`${first} `) ||
      /^(\d+(\.\d+)+\.?|[a-z][.)]|第.+[条條章节])$/.test(first));
  if (!isRuled && cells.every(isNumbered)) return undefined;

  const rows: string[][] = [];
  for (const [at, row] of cells.entries()) {
    const above = rows.at(-1);
    const column = row.findIndex(Boolean);
    const isWrapped =
      column > 0 &&
      at !== rule &&
      row.every((text, n) => !text || (/\p{L}/u.test(text) && above?.[n])) &&
      row.filter(Boolean).length === 1;
    if (above && isWrapped) above[column] += `\n${row[column]}`;
    else rows.push(row);
  }
  // A rule under the first row marks a header, unless every row has one.
  const hasOneStyle = all.every(
    (line, at) => isRule(line) === (at % 2 === 1) && (at % 2 === 0 || line === all[1]),
  );
  return {
    rows,
    headerRows: rule === 1 && isRuled && (!hasOneStyle || lines.length === 2) ? 1 : undefined,
  };
}

function barCells(lines: string[]): string[][] | undefined {
  const hasEdges = lines.every((line) => BAR.test(line.trim().charAt(0)));
  const rows = lines.map((line) => {
    const cells = line.split(BAR).map((cell) => cell.trim());
    return hasEdges ? cells.slice(1, cells.at(-1) ? undefined : -1) : cells;
  });
  return hasEdges || rows.every((row) => row.length === rows[0]?.length) ? rows : undefined;
}

/** One tab between cells, as a spreadsheet pastes them. People type as many as it takes to line up. */
function tabCells(lines: string[]): string[][] | undefined {
  const rows = lines.map((line) =>
    line
      .trimEnd()
      .split('\t')
      .map((cell) => cell.trim()),
  );
  const [first = []] = rows;
  const isEven =
    first.length > 1 &&
    first.slice(1).every(Boolean) &&
    rows.every((row) => row.length <= first.length);
  return isEven ? rows : undefined;
}

function alignedCells(lines: string[], rule = ''): string[][] | undefined {
  const split = lines.map((line) => line.trim().split(GAP));
  const isEven = split.every((row) => row.length === split[0]?.length);
  // Two spaces after a full stop are a typist's habit.
  if (
    split.every((row) => row.slice(0, -1).every((cell) => /\s.*[.?!,;]$|[。，；]$/.test(cell))) &&
    !rule &&
    lines.length < 3
  )
    return undefined;
  // Chinese characters take two columns on a screen, but some programs count them as one.
  const tries = [true, false].map((isWide) =>
    byPosition(
      lines.map((line) => spread(line, isWide)),
      rule,
    ),
  );
  const widest = split.reduce((most, row) => Math.max(most, row.length), 0);
  const aligned = tries.find(([first = []]) => first.length >= widest);
  if (aligned) return aligned;
  const isProse = split.some((row) => row.slice(0, -1).some((cell) => /[.?!,;。，；]$/.test(cell)));
  return isEven && !isProse && (widest > 2 || lines.length > 2) ? split : undefined;
}

/** One entry for each column of the screen. The second half of a wide character is empty. */
function spread(line: string, isWide: boolean): string[] {
  const columns: string[] = [];
  for (const character of line.trimEnd()) {
    if (character === '\t')
      columns.push(...Array<string>(TAB_STOP - (columns.length % TAB_STOP)).fill('\t'));
    else if (character === '\u3000') columns.push('\t', ...(isWide ? ['\t'] : []));
    else columns.push(character, ...(isWide && WIDE.test(character) ? [''] : []));
  }
  return columns;
}

/** Cuts where every line is blank: for two columns, for a tab, or at a break in the rule. */
function byPosition(lines: string[][], rule: string): string[][] {
  const [used, tabs, spaces] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (const line of lines) {
    for (const [at, character] of line.entries()) {
      if (!/\s/.test(character)) used.add(at);
      else if (character === '\t') tabs.add(at);
      else spaces.add(at);
    }
  }
  const starts = [...used]
    .filter((at) => !used.has(at - 1))
    .sort((a, b) => a - b)
    .filter(
      (at, index) =>
        index === 0 ||
        !used.has(at - 2) ||
        (tabs.has(at - 1) && !spaces.has(at - 1)) ||
        /^[ +]\S/.test(rule.slice(at - 1)),
    );
  return lines.map((line) =>
    starts.map((start, at) =>
      line
        .slice(start, starts[at + 1])
        .join('')
        .trim(),
    ),
  );
}
