import { type AuditEvent, auditEvent } from '@kb/auth-audit';
import { openDatabase } from '@kb/runtime/database';
import { emptyStore, stores } from '@kb/testkit';
import { sql } from 'kysely';
import { describe, expect, it, type TestContext } from 'vitest';
import { type AuditLog, openAuditLog } from './log.ts';
import { auditFilterSchema } from './queries.ts';
import { AUDIT_DATABASE, auditMigrations } from './schema.ts';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
const event = (own: Partial<AuditEvent> = {}): AuditEvent => ({
  ...auditEvent({ method: 'tools/call', name: 'search_kb', result: 'ok', startedAt: 0 }),
  ...own,
});
const fill = (log: AuditLog, length: number, own?: Partial<AuditEvent>) =>
  Promise.all(Array.from({ length }, () => log.append(event(own))));

describe.each(stores)('on %s', (store) => {
  async function setUp(context: TestContext) {
    const owner = {
      config: await emptyStore(context, store),
      onStop: (stop: () => unknown) =>
        context.onTestFinished(async () => {
          await stop();
        }),
    };
    return {
      open: (secret = 'secret', former?: string[]) => openAuditLog(owner, secret, former),
      /** As someone who owns the database, and so can drop its guards. */
      async tamper(statement: string) {
        const db = await openDatabase({ ...owner, name: AUDIT_DATABASE }, auditMigrations);
        if (store === 'SQLite') {
          for (const guard of ['audit_no_update', 'audit_no_delete'])
            await sql.raw(`drop trigger if exists ${guard}`).execute(db);
        }
        await sql.raw(statement).execute(db);
      },
    };
  }

  it('keeps one chain when two replicas write at once', async (context) => {
    const { open } = await setUp(context);
    const replicas = [await open(), await open()];
    const written = await Promise.all(
      replicas.map(async (log) => {
        const own = [];
        for (let round = 0; round < 10; round++) own.push(...(await fill(log, 30)));
        return own;
      }),
    );

    expect(new Set(written.flat().map(({ seq }) => seq)).size).toBe(600);
    expect(await (await open()).verify()).toMatchObject({ ok: true, records: 600 });
  });

  it('keeps the records of both replicas when their events are alike', async (context) => {
    const { open } = await setUp(context);
    const [one, other] = [await open(), await open()];
    const alike = event();

    const written = [await one.append(alike), await other.append(alike)];

    expect(written.map(({ seq }) => seq)).toEqual([1, 2]);
    expect(await one.verify()).toMatchObject({ ok: true, records: 2 });
  });

  it('finds by person, tool, result, time and trace, and stores any text', async (context) => {
    const log = await (await setUp(context)).open();
    const actor = { user: "o'neil", department: null, sign_in: 'demo' };
    await log.append(event({ time: '2026-01-01T00:00:00.000Z' }));
    await log.append(event({ actor, arguments: { text: '\ud800\0年假', big: 1e21 } }));
    await log.append(event({ tool: 'get_doc', result: 'denied', trace_id: 'abc' }));
    await log.append(event({ tool: 'a\0b\ud800' }));
    const found = async (filter: object) =>
      (await log.find(auditFilterSchema.parse(filter), 10)).map(({ seq }) => seq);

    expect(await found({})).toEqual([4, 3, 2, 1]);
    expect(await found({ person: "o'neil" })).toEqual([2]);
    expect(await found({ tool: 'get_doc', result: 'denied', trace_id: 'abc' })).toEqual([3]);
    expect(await found({ until: '2026-01-01T08:00:01+08:00' })).toEqual([1]);
    expect(await found({ since: '2026-01-02', before: 3 })).toEqual([2]);
    expect((await log.verify()).ok).toBe(true);
  });

  it.for([
    [
      "update audit_records set record = replace(record, 'search_kb', 'x'), tool = 'x' where seq = 3",
      'edited',
    ],
    ["update audit_records set person = 'someone else' where seq = 3", 'edited'],
    ["update audit_records set record = 'rubbish' where seq = 3", 'edited'],
    ['delete from audit_records where seq = 3', 'removed'],
  ])('names record 3 after: %s', async ([statement, problem], context) => {
    const { open, tamper } = await setUp(context);
    const log = await open();
    await fill(log, 5);
    await tamper(statement!);
    await fill(await open(), 2);

    expect(await log.verify()).toMatchObject({ ok: false, seq: 3, problem });
  });

  it('stays whole through retention, which cannot be faked and spares recent records', async (context) => {
    const { open, tamper } = await setUp(context);
    const log = await open();
    await fill(log, 4, { time: daysAgo(100).toISOString() });
    await fill(log, 3, { time: daysAgo(50).toISOString() });
    await fill(log, 2);

    await log.prune(daysAgo(60));
    expect(await log.verify()).toMatchObject({ ok: true, first: 5, last: 10 });
    await log.prune(daysAgo(-1));
    expect((await log.find({ after: 7, before: 10 }, 10)).length).toBe(2);

    await tamper('delete from audit_records where seq <= 8');
    expect(await log.verify()).toMatchObject({ ok: false, problem: 'removed' });
  });

  it('refuses a changed secret until the old key is named, and then verifies across both', async (context) => {
    const { open } = await setUp(context);
    const before = await open();
    await fill(before, 2);

    await expect(open('new secret')).rejects.toThrow(`${before.keys[0]} to KB_AUDIT_FORMER_KEYS`);
    const after = await open('new secret', before.keys);
    await fill(after, 2);
    expect(await after.verify()).toMatchObject({ ok: true, records: 4 });
  });
});

it('keeps to its own schema when the address has options of its own', async (context) => {
  const config = await emptyStore(context, 'PostgreSQL');
  const DATABASE_URL = `${config.DATABASE_URL}?options=-c%20lock_timeout%3D7s`;
  const onStop = (stop: () => unknown) =>
    context.onTestFinished(async () => {
      await stop();
    });
  const owner = { name: AUDIT_DATABASE, config: { ...config, DATABASE_URL }, onStop };
  const db = await openDatabase(owner, auditMigrations);

  const { rows } = await sql`select schemaname, current_setting('lock_timeout') as own
      from pg_tables where tablename = 'audit_records'`.execute(db);
  expect(rows).toEqual([{ schemaname: 'audit', own: '7s' }]);
});
