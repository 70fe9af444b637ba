import { startCompany } from '@kb/e2e/load/company';
import { startOwnPostgres } from '@kb/e2e/stack/postgres';
import { printTable } from './figures.ts';
import { workingDay } from './working-day.ts';

export const COMPANY = { people: 800, documents: 1000 };

/** From 1 to 50 callers, on each store. */
export async function ramp(): Promise<void> {
  await rampOn('SQLite');
  const bin = process.env.KB_TEST_POSTGRES_BIN;
  if (!bin)
    return void process.stderr.write(
      'No PostgreSQL: set KB_TEST_POSTGRES_BIN to the folder of its programs.\n',
    );
  const postgres = await startOwnPostgres(bin);
  await rampOn('PostgreSQL', postgres.url).finally(postgres.remove);
}

async function rampOn(store: string, DATABASE_URL?: string): Promise<void> {
  const company = await startCompany(COMPANY, { DATABASE_URL });
  try {
    const work = await workingDay(company);
    await work(10, 15);
    const rows: number[][] = [];
    for (const callers of [1, 2, 5, 10, 20, 50]) {
      const { rate, p95, failed } = await work(callers, 10);
      const labels = ['search_kb', 'search_kb (repeated)', 'create_ticket', 'get_my_leave_balance'];
      rows.push([callers, rate, ...labels.map(p95), failed.length]);
    }
    printTable(
      `Ramp on ${store}: p95 in ms`,
      ['Callers', 'Calls a second', 'Search', 'Cached search', 'Create ticket', 'Leave', 'Failed'],
      rows,
    );
  } finally {
    await company.stack.stop();
  }
}

/** Far past the knee. Callers here ignore the time that they are told to wait. */
export async function overload(): Promise<void> {
  const company = await startCompany(COMPANY);
  try {
    const work = await workingDay(company);
    await work(10, 10);
    const rows: number[][] = [];
    for (const callers of [100, 400, 10]) {
      const { rate, p95, failed } = await work(callers, 10);
      const told = failed.filter(({ answer }) => answer?.retryAfterSeconds);
      rows.push([callers, rate, p95(), told.length, failed.length - told.length]);
    }
    printTable(
      'Overload, and back',
      ['Callers', 'Calls a second', 'p95, ms', 'Told when to retry', 'Other failures'],
      rows,
    );
  } finally {
    await company.stack.stop();
  }
}
