import type { ReactNode } from 'react';

export type Column<Row> = [
  heading: string,
  cell: (row: Row) => ReactNode,
  /** `prose` and `wide` may wrap. On a phone, `prose` gets a line to itself and `wide` half of one. */
  align?: 'number' | 'mark' | 'prose' | 'wide',
];

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  /** Shown in place of a table with no rows. */
  empty: string;
}

export function Table<Row>({ label, rows, columns, empty }: Props<Row>): ReactNode {
  if (rows.length === 0) return <p className="card empty">{empty}</p>;
  return (
    <div className="table reflows" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(([heading, , align], at) => (
              <th key={at} scope="col" data-align={align}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map(([heading, cell, align], at) => (
                <td key={at} data-align={align} data-heading={heading}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
