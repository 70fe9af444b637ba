import { randomBytes } from 'node:crypto';
import { openAuditLog } from '@kb/audit-log';
import { auditEvent } from '@kb/auth-audit';
import { startCompany } from '@kb/e2e/load/company';
import { scratchFolder } from '@kb/testkit/scratch';
import { z } from 'zod';
import { printTable } from './figures.ts';
import { COMPANY } from './ramp.ts';
import { memoryByService, workingDay } from './working-day.ts';

const AUDIT_RECORDS = 20_000;
const verified = z.object({ ok: z.literal(true) });
const someRecords = z.object({ records: z.array(z.unknown()).min(1) });

async function secondsFor<T>(work: () => Promise<T>): Promise<[number, T]> {
  const startedAt = performance.now();
  const result = await work();
  return [(performance.now() - startedAt) / 1000, result];
}

async function logOf(
  records: number,
  people: number,
): Promise<{ KB_DATA_DIR: string; KB_AUDIT_SECRET: string }> {
  const config = { KB_DATA_DIR: scratchFolder(), KB_AUDIT_SECRET: randomBytes(32).toString('hex') };
  const stops: (() => unknown)[] = [];
  const log = await openAuditLog(
    { config, onStop: (stop) => stops.unshift(stop) },
    config.KB_AUDIT_SECRET,
  );
  const call = {
    server: 'kb-server',
    method: 'tools/call',
    name: 'search_kb',
    result: 'ok',
  } as const;
  for (let done = 0; done < records; done += 1000) {
    const event = auditEvent({
      ...call,
      arguments: { query: 'annual leave' },
      startedAt: performance.now(),
    });
    const appends = Array.from({ length: 1000 }, (_item, at) => {
      const user = `person${(done + at) % people}`;
      return log.append({ ...event, actor: { user, department: null, sign_in: user } });
    });
    await Promise.all(appends);
  }
  for (const stop of stops) await stop();
  return config;
}

async function measureAt(times: number): Promise<Record<string, number>> {
  const size = { people: COMPANY.people * times, documents: COMPANY.documents * times };
  const env = await logOf(AUDIT_RECORDS * times, size.people);
  const [start, company] = await secondsFor(async () => {
    const started = await startCompany({ ...size, documents: COMPANY.documents }, env);
    for (let done = 1; done < times; done++) {
      started.addDocuments(COMPANY.documents);
      await started.indexed();
    }
    return started;
  });
  try {
    const ask = async (path: string, answer: z.ZodType): Promise<unknown> =>
      answer.parse(await company.stack.admin(path));
    const [verify] = await secondsFor(() => ask('audit/verify', verified));
    const [find] = await secondsFor(() => ask('audit?person=person7', someRecords));
    const work = await workingDay(company);
    await work(5, 10);
    const { rate, p95, failed } = await work(5, 15);
    const memory = Object.entries(memoryByService(company)).map(
      ([name, megabytes]) => [`${name}, MB`, megabytes] as const,
    );
    return {
      People: size.people,
      'Documents, of five passages': size.documents,
      'Audit records': AUDIT_RECORDS * times,
      'Start and first index, s': start,
      'Verify the chain, s': verify,
      "Find one person's records, ms": find * 1000,
      'Calls a second': rate,
      'Search p95, ms': p95('search_kb'),
      'Leave p95, ms': p95('get_my_leave_balance'),
      'Failed calls': failed.length,
      ...Object.fromEntries(memory),
    };
  } finally {
    await company.stack.stop();
  }
}

/** The same work with ten times the people, documents and audit records. */
export async function scale(): Promise<void> {
  const [small, large] = [await measureAt(1), await measureAt(10)];
  printTable(
    'Ten times the size: SQLite, five callers',
    ['', 'As is', 'Ten times'],
    Object.entries(small).map(([name, value]) => [name, value, large[name] ?? '']),
  );
}

/** Ten minutes of load, with each service's memory every minute. */
export async function soak(): Promise<void> {
  const company = await startCompany(COMPANY);
  try {
    const work = await workingDay(company);
    const rows: number[][] = [];
    for (let minute = 1; minute <= 10; minute++) {
      const { rate, failed } = await work(5, 60);
      rows.push([minute, rate, failed.length, ...Object.values(memoryByService(company))]);
    }
    const names = Object.keys(memoryByService(company));
    printTable('Soak: memory in MB', ['Minute', 'Calls a second', 'Failed', ...names], rows);
  } finally {
    await company.stack.stop();
  }
}
