import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ConfigError } from '@kb/runtime';
import { type LeaveBalance, type Payslip, sum } from '../../domain/hr-system.ts';
import { type Field, FIGURES, LAYOUT_FILE, type Table, type TableLayout } from './layout.ts';
import { type RawRecord, recordsOf } from './records.ts';
import { type Cell, readSheets } from './sheets.ts';
import {
  dateReader,
  figureReader,
  readIdentifier,
  readMonth,
  textOf,
  Unreadable,
} from './values.ts';

const MAX_FILE_BYTES = 50 * 1024 * 1024;
const MAX_PROBLEMS_SHOWN = 20;

export interface Rows {
  leave: LeaveBalance & { employeeNumber: string; asOf: string };
  payslips: Payslip;
}

/** Reads one field of a record. Each throws `Unreadable` if it is blank. */
type Take = Record<'text' | 'identifier' | 'date' | 'month', (field: Field) => string> & {
  figure: (field: Field) => number;
  has: (field: Field) => boolean;
};

const TABLES: {
  [T in Table]: {
    build: (take: Take, savedOn: string) => Rows[T];
    key: (row: Rows[T]) => string[];
  };
} = {
  leave: {
    key: (row) => [row.employeeNumber, row.kind, row.asOf],
    build({ has, text, identifier, figure, date }, savedOn) {
      const [entitled, used] = [figure('entitled'), figure('used')];
      return {
        employeeNumber: identifier('employee_number'),
        kind: text('kind'),
        entitled,
        used,
        // HR's own figure wins, since it may include days carried over.
        remaining: has('remaining') ? figure('remaining') : sum([entitled, -used]),
        asOf: has('as_of') ? date('as_of') : savedOn,
      };
    },
  },
  payslips: {
    key: (row) => [row.employeeNumber, row.month],
    build({ has, text, identifier, figure, month }) {
      const optional = (field: Field): string | undefined =>
        has(field) ? identifier(field) : undefined;
      return {
        employeeNumber: identifier('employee_number'),
        month: month('month'),
        currency: text('currency'),
        gross: figure('gross'),
        deductions: figure('deductions'),
        net: figure('net'),
        bankCard: optional('bank_card'),
        phone: optional('phone'),
        nationalId: optional('national_id'),
      };
    },
  },
};

/** Every row of a table's files, or an error that names each row that cannot be trusted. */
export async function readTable<T extends Table>(
  table: T,
  folder: string,
  files: string[],
  layout: TableLayout,
): Promise<Rows[T][]> {
  const { build, key } = TABLES[table];
  const found = new Map<string, { row: Rows[T]; place: string }>();
  const problems: string[] = [];

  function keep(row: Rows[T], place: string): void {
    const earlier = found.get(key(row).join('\n'));
    if (!earlier) found.set(key(row).join('\n'), { row, place });
    else if (JSON.stringify(earlier.row) !== JSON.stringify(row)) {
      throw new Unreadable(`disagrees with ${earlier.place}, for the same person and period`);
    }
  }

  async function readFile(file: string): Promise<void> {
    const { size, mtime } = await stat(join(folder, file));
    if (size > MAX_FILE_BYTES) throw new ConfigError('it is larger than 50 MB: split it by month');
    const before = problems.length;
    let count = 0;
    for (const sheet of await readSheets(join(folder, file), layout.encoding)) {
      const placeOf = (row?: number): string =>
        `${file}${sheet.name ? `, sheet ${sheet.name}` : ''}, row ${row}`;
      const report = (problem: string, row?: number): void =>
        void problems.push(`${placeOf(row)}: ${problem}.`);
      const records = recordsOf(sheet, table, layout, report) ?? [];
      const takeFrom = taker(records, layout, sheet.separator);
      count += records.length;
      for (const record of records) {
        try {
          keep(build(takeFrom(record), mtime.toLocaleDateString('sv')), placeOf(record.row));
        } catch (error) {
          if (!(error instanceof Unreadable)) throw error;
          report(error.message, record.row);
        }
      }
    }
    if (count === 0 && problems.length === before) {
      throw new ConfigError(
        `no rows were found under known headings: check ${table}.columns and ${table}.encoding in ${LAYOUT_FILE}, or name a CSV file's separator in a first line such as sep=;`,
      );
    }
  }

  for (const file of files) {
    // A library's message could quote the file, so only ours is passed on.
    await readFile(file).catch((error: unknown) => {
      const reason =
        error instanceof ConfigError
          ? error.message
          : 'it cannot be opened: check its permissions and encoding';
      problems.push(`${file}: ${reason}.`);
    });
  }
  if (problems.length === 0) return [...found.values()].map(({ row }) => row);
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  throw new ConfigError(
    [...problems.slice(0, MAX_PROBLEMS_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])].join(
      '\n',
    ),
  );
}

/** How a sheet spells figures and dates is decided from all of its records, before any is read. */
function taker(
  records: RawRecord[],
  layout: TableLayout,
  separator?: string,
): (record: RawRecord) => Take {
  const cellsOf = (fields: Field[]): Cell[] =>
    records.flatMap(({ cells }) => fields.flatMap((field) => cells[field] ?? []));
  const readFigure = figureReader(cellsOf(FIGURES), layout.decimal, separator);
  const readDate = dateReader(cellsOf(['as_of', 'month']), layout.dates);

  return ({ cells }) => {
    const using =
      <Value>(read: (cell: Cell) => Value) =>
      (field: Field): Value => {
        try {
          if (cells[field] === undefined) throw new Unreadable('is blank');
          return read(cells[field]);
        } catch (error) {
          throw error instanceof Unreadable ? new Unreadable(`${field} ${error.message}`) : error;
        }
      };
    return {
      has: (field) => cells[field] !== undefined,
      text: using(textOf),
      identifier: using(readIdentifier),
      figure: using(readFigure),
      date: using(readDate),
      month: using((cell) => readMonth(cell, readDate)),
    };
  };
}
