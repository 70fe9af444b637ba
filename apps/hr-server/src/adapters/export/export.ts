import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ConfigError, messageOf, type CheckContext } from '@kb/runtime';
import { requireSettings } from '@kb/server-kit';
import type { HrSystem } from '../../domain/hr-system.ts';
import type { settings } from '../../settings.ts';
import { byEmployee } from './by-employee.ts';
import { LAYOUT_FILE, readLayout, type Table } from './layout.ts';
import { readTable, type Rows } from './read-table.ts';

const POLL_MS = 1000;
/** Spreadsheets and text, but not the hidden and lock files that editors leave beside them. */
const DATA_FILE = /^(?![.~]).*\.(csv|tsv|txt|xls[xmb]?|ods|et|numbers)$/i;

type Loaded = {
  [T in Table]: { files: string[]; count: number; of: (employeeNumber?: string) => Rows[T][] };
};

/** An HR system made of exported files, with people found by the employee number in their token. */
export async function openExport(context: CheckContext<typeof settings>): Promise<HrSystem> {
  const { config, log, onStop } = context;
  requireSettings(config, ['HR_EXPORT_DIR'], 'HR_SYSTEM=export');
  const folder = config.HR_EXPORT_DIR;

  let tried = await fingerprint(folder);
  let data = await load(folder);
  let state = { loaded_at: new Date().toISOString(), latest_refused: false };

  async function watch(signal: AbortSignal): Promise<never> {
    for (let last = tried; ;) {
      await sleep(POLL_MS, undefined, { signal });
      const now = await fingerprint(folder);
      // A file that is still being copied may end in half a figure, so it must first hold still.
      if (now === last && now !== tried) {
        tried = now;
        try {
          const next = await load(folder, data);
          if (now !== (await fingerprint(folder))) continue;
          data = next;
          state = { loaded_at: new Date().toISOString(), latest_refused: false };
          log.info(`HR export reloaded. ${describe(data)}`);
        } catch (error) {
          state = { ...state, latest_refused: true };
          log.error(
            `The new HR export was refused, and the last good one stays in use.\n${messageOf(error)}`,
          );
        }
      }
      last = now;
    }
  }
  const stopping = new AbortController();
  const watching = watch(stopping.signal).catch(() => undefined);
  onStop(() => (stopping.abort(), watching));

  return {
    async leave({ employeeNumber }) {
      const rows = data.leave.of(employeeNumber);
      const current = rows.filter(
        (row) => !rows.some(({ kind, asOf }) => kind === row.kind && asOf > row.asOf),
      );
      const [oldest] = current.toSorted((a, b) => a.asOf.localeCompare(b.asOf));
      return (
        oldest && { employeeNumber: oldest.employeeNumber, asOf: oldest.asOf, balances: current }
      );
    },
    async payslip({ employeeNumber }, month) {
      return data.payslips
        .of(employeeNumber)
        .toSorted((a, b) => b.month.localeCompare(a.month))
        .find((slip) => slip.month === (month ?? slip.month));
    },
    check: async () => describe(data),
    health: () => ({ export: state }),
  };
}

/** A company may export one table only, but a table that was there may not vanish. */
async function load(folder: string, previous?: Loaded): Promise<Loaded> {
  const names = await readdir(folder).catch((cause: unknown) => {
    throw new ConfigError(`HR_EXPORT_DIR cannot be opened: ${messageOf(cause)}`);
  });
  const layout = readLayout(folder);
  const filesOf = (table: Table): string[] =>
    names
      .filter(
        (name) =>
          DATA_FILE.test(name) && name.toLowerCase().includes(layout[table].files.toLowerCase()),
      )
      .toSorted();

  async function loadTable<T extends Table>(table: T, other: Table): Promise<Loaded[T]> {
    const files = filesOf(table);
    if (files.length === 0 && (previous?.[table].count || filesOf(other).length === 0)) {
      throw new ConfigError(
        `HR_EXPORT_DIR has no file with "${layout[table].files}" in its name. Add one, or set ${table}.files in ${LAYOUT_FILE}.`,
      );
    }
    const rows = await readTable(table, folder, files, layout[table]);
    return { files, count: rows.length, of: byEmployee(rows) } as Loaded[T];
  }
  return {
    leave: await loadTable('leave', 'payslips'),
    payslips: await loadTable('payslips', 'leave'),
  };
}

function describe(data: Loaded): string {
  return Object.entries(data)
    .map(
      ([table, { files, count }]) =>
        `${table}: ${files.length > 0 ? `${count} rows from ${files.join(', ')}` : 'no file'}.`,
    )
    .join(' ');
}

/** Polled, because network and container mounts send no events. */
async function fingerprint(folder: string): Promise<string> {
  const names = await readdir(folder).catch(() => []);
  const marks = names
    .filter((name) => DATA_FILE.test(name) || name === LAYOUT_FILE)
    .map(async (name) => {
      const stats = await stat(join(folder, name)).catch(() => undefined);
      return [name, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
    });
  return JSON.stringify(await Promise.all(marks));
}
