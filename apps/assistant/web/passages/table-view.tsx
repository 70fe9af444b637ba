import type { ReactNode } from 'react';
import { useWords } from '../preferences.tsx';
import type { Piece, Table } from './tables.ts';

/** More columns than this do not fit across a phone. */
export const NARROW_COLUMNS = 3;

export function TableView({
  table: { columns, rows },
  show = ({ text }) => text,
}: {
  table: Table;
  /** Draws the text of a cell or heading, for a caller that marks some of it. */
  show?: (piece: Piece & { from?: number }) => ReactNode;
}): ReactNode {
  const { t } = useWords();
  const width = columns?.length ?? Math.max(...rows.map(({ cells }) => cells.length));
  return (
    <div className="table" role="group" aria-label={t.citation.table} tabIndex={0}>
      <table data-wide={columns !== undefined && width > NARROW_COLUMNS}>
        {columns && (
          <thead>
            <tr>
              {columns.map((column, index) =>
                column.text ? (
                  <th key={index} scope="col">
                    {show(column)}
                  </th>
                ) : (
                  <td key={index} />
                ),
              )}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ start, cells }) => (
            <tr key={start} data-start={start}>
              {cells.map((cell, index) => (
                <td
                  key={index}
                  colSpan={index === cells.length - 1 ? width - index : undefined}
                  data-column={(cells.length > 1 && columns?.[index]?.text) || undefined}
                >
                  {cell.text && <span>{show(cell)}</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
