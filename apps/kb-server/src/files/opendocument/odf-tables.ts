import type { Element } from '@xmldom/xmldom';
import { refuseIfHuge } from '../document/grid.ts';
import type { Grid, GridCell } from '../document/parts.ts';
import { attribute, children, flagOf, numberOf } from '../office/package.ts';

/** `readCell` is given a cell, and its row. */
export function readOdfTable(
  table: Element,
  readCell: (cell: Element, row: Element) => GridCell,
): Grid {
  let positions = 0;
  const times = (node: Element, name: string): number => {
    const count = Math.max(numberOf(node, name) ?? 1, 1);
    refuseIfHuge((positions += count));
    return count;
  };
  const repeated = (name: string): Element[] =>
    within(table, `table-${name}`).flatMap((node) =>
      Array<Element>(times(node, `number-${name}s-repeated`)).fill(node),
    );
  const [lines, columns] = [repeated('row'), repeated('column')];
  const rows: Grid['rows'] = lines.map(() => []);

  for (const [row, line] of lines.entries()) {
    let column = 0;
    for (const node of children(line).filter(({ localName }) =>
      localName?.endsWith('table-cell'),
    )) {
      const cell = node.localName === 'table-cell' ? readCell(node, line) : undefined;
      for (let left = times(node, 'number-columns-repeated'); left > 0; left--, column++) {
        if (!cell) continue;
        for (const covered of rows.slice(row, row + (numberOf(node, 'number-rows-spanned') ?? 1))) {
          const end = column + times(node, 'number-columns-spanned');
          for (let at = column; at < end; at++) covered[at] = cell;
        }
      }
    }
  }
  const headerRows = lines
    .filter(isShown)
    .findIndex((line) => line.parentNode?.localName !== 'table-header-rows');
  return {
    kind: 'table',
    rows: rows
      .filter((_, row) => isShown(lines[row]))
      .map((cells) => Array.from(cells).filter((_, column) => isShown(columns[column]))),
    headerRows: headerRows > 0 ? headerRows : undefined,
  };
}

function isShown(line: Element | undefined): boolean {
  const group = line?.parentNode as Element | undefined;
  return (
    (attribute(line, 'visibility') ?? 'visible') === 'visible' && flagOf(group, 'display') !== false
  );
}

/** Rows and columns may be gathered in groups. */
function within(parent: Element, name: string): Element[] {
  return children(parent).flatMap((node) => {
    if (node.localName === name) return [node];
    return /^table-(header-)?(rows|columns|row-group|column-group)$/.test(node.localName ?? '')
      ? within(node, name)
      : [];
  });
}
