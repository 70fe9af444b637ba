import type { RowLayout } from '../document/table-nesting.ts';
import { MIXED } from '../document/visibility.ts';
import type { Definitions } from './definitions.ts';
import type { Control } from './groups.ts';

export interface RowDefinition extends RowLayout {
  /** What has been said of the cell whose right side is still to come. */
  next: Omit<RowLayout['cells'][number], 'right'>;
}

export const newRow = (): RowDefinition => ({ cells: [], next: { left: 0 } });

/** Notes what a control word says about a table's row, if anything. */
export function defineRow(
  row: RowDefinition,
  { word, value = 0 }: Control,
  { colour }: Definitions,
): void {
  if (word === 'trowd') Object.assign(row, newRow(), { isHeader: false });
  else if (word === 'trhdr') row.isHeader = true;
  else if (word === 'trleft') row.next.left = value;
  else if (word === 'clvmrg') row.next.continues = 'above';
  else if (word === 'clmrg') row.next.continues = 'left';
  else if (word === 'clcbpat') row.next.background ??= colour(value);
  else if (word === 'clshdng' && value > 0) row.next.background = MIXED;
  else if (word === 'cellx') {
    row.cells.push({ ...row.next, right: value });
    row.next = { left: value };
  }
}
