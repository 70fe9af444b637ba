import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, connectClient, postRpc, scratchFolder, toolCallRequest } from '@kb/testkit';
import Database from 'libsql';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { runCli } from '../demo.ts';
import { startCollector } from '../stack/collector.ts';
import { addNotes, NOTES_RULES, type RunningNotes } from '../stack/notes-server.ts';
import { freePort } from '../stack/process.ts';
import { type Stack, startStack } from '../stack/stack.ts';

let stack: Stack;
let server: RunningNotes;
let webhook: Awaited<ReturnType<typeof startCollector>>;
let traces: Awaited<ReturnType<typeof startCollector>>;
let hrLogs: () => string;
let metricsUrl: string;
const slowly = { timeout: 40_000 };

beforeAll(async () => {
  [webhook, traces] = [await startCollector(2), await startCollector()];
  const KB_METRICS_PORT = String(await freePort());
  metricsUrl = `http://127.0.0.1:${KB_METRICS_PORT}/metrics`;
  stack = await startStack({
    KB_ALERT_WEBHOOK_URL: webhook.url,
    OTEL_EXPORTER_OTLP_ENDPOINT: traces.url,
    OTEL_BSP_SCHEDULE_DELAY: '100',
    KB_METRICS_PORT,
  });
  const read_notes = { ...NOTES_RULES.read_notes, audit: { words: ['about'] } };
  server = await addNotes(stack, { tools: { ...NOTES_RULES, read_notes } });
  hrLogs = (await stack.addShipped('hr-server', { KB_METRICS_PORT: '' })).logs;
});
afterAll(() => Promise.all([stack.stop(), webhook.close(), traces.close()]));

function editStore(statements: string) {
  const db = new Database(join(stack.env.KB_DATA_DIR!, 'audit.db'));
  db.exec(`pragma busy_timeout = 10000; ${statements}`);
  db.close();
}
const alertsOf = (kind: string) => webhook.received.filter((alert) => alert.kind === kind);

it('records who, how, from where and what, with the words that the registry keeps masked', async () => {
  const client = await connectClient(`${stack.origin}/mcp`, await stack.token('engineer'));
  await callTool(
    client,
    'read_notes',
    { about: 'card 6222 0212 3456 7890, password: hunter2' },
    { 'kb-assistant/conversation': 'chat-7' },
  );

  const { stdout } = await stack.cli(
    'audit',
    'export',
    '--as',
    'admin',
    '--person',
    'engineer',
    '--tool',
    'read_notes',
    '--since',
    '2020-01-01',
  );

  expect(JSON.parse(stdout)).toMatchObject({
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    actor: { user: 'engineer', department: 'engineering', sign_in: 'demo' },
    client: 'kb-cli',
    conversation: 'chat-7',
    server: 'notes',
    arguments: { about: 'card ************7890, password: [secret]' },
    result: 'ok',
    latency_ms: expect.any(Number),
  });
});

it('follows one trace from the gateway into the server, its logs and the record', async () => {
  const id = 'ab'.repeat(16);
  const request = toolCallRequest('get_my_payslip_summary', { month: '2026-11' });
  await postRpc(`${stack.origin}/mcp`, await stack.token('finance'), request, {
    traceparent: `00-${id}-${'cd'.repeat(8)}-01`,
  });
  const spans = () =>
    traces.received
      .flatMap((batch) => batch.resourceSpans)
      .flatMap(({ resource, scopeSpans }) =>
        scopeSpans
          .flatMap((scope) => scope.spans)
          .map((span) => ({ ...span, service: resource.attributes[0].value.stringValue })),
      )
      .filter(({ traceId }) => traceId === id);

  await expect
    .poll(
      () =>
        spans()
          .filter(({ name }) => name === 'tools/call')
          .map(({ service }): string => service)
          .toSorted(),
      slowly,
    )
    .toEqual(['gateway', 'hr-server']);
  const inServer = spans().find(
    ({ service, name }) => service === 'hr-server' && name === 'tools/call',
  );
  expect(spans().find(({ spanId }) => spanId === inServer.parentSpanId)).toMatchObject({
    service: 'gateway',
  });
  expect(hrLogs()).toContain(`"trace_id":"${id}"`);
  expect((await stack.admin(`audit?trace_id=${id}`)).records).toMatchObject([
    { arguments: { month: '***' } },
  ]);
});

it('counts calls by server, tool and result, with no label taken from a request', async () => {
  await stack.call('engineer', 'made_up_name').catch(() => {});
  const metrics = await (await fetch(metricsUrl)).text();

  expect(metrics).toMatch(/kb_calls_total\{server="notes",tool="read_notes",result="ok".*\} \d/);
  for (const name of [
    'kb_call_duration_seconds_bucket',
    'kb_call_result_bytes_bucket',
    'kb_cache_lookups_total',
  ])
    expect(metrics).toContain(name);
  expect(metrics).not.toContain('made_up_name');
});

it('alerts on a write, and on one after a sensitive read, though the webhook fails at first', async () => {
  await stack.call('hr', 'get_my_leave_balance');
  await stack.call('hr', 'add_note', { text: 'after a read' });
  await stack.call('it', 'add_note', { text: 'a preview', dry_run: true });
  await stack.call('engineer2', 'add_note', { text: 'plain' });

  await expect
    .poll(
      () =>
        alertsOf('write')
          .map((alert): string => alert.person)
          .toSorted(),
      slowly,
    )
    .toEqual(['engineer2', 'hr']);
  await expect
    .poll(() => alertsOf('sensitive_read_then_write'), slowly)
    .toMatchObject([{ person: 'hr', tool: 'add_note' }]);
});

it('counts a flood with no token into a few records, and alerts', async () => {
  await Promise.all(
    Array.from({ length: 200 }, () =>
      postRpc(`${stack.origin}/mcp`, undefined, toolCallRequest('read_notes')).then((response) =>
        response.text(),
      ),
    ),
  );
  const records = async () =>
    (await stack.admin('audit?result=unauthenticated&limit=1000')).records;

  await expect
    .poll(async () => (await records()).reduce((sum, { count = 1 }) => sum + count, 0), {
      ...slowly,
      interval: 500,
    })
    .toBe(200);
  expect((await records()).length).toBeLessThan(40);
  await expect
    .poll(() => alertsOf('refusal_burst'), slowly)
    .toContainEqual(expect.objectContaining({ person: null }));
});

it("counts a person's flood of refusals too, and still shows what was denied", async () => {
  const token = await stack.token('finance');
  const flood = Array.from({ length: 100 }, () => [
    fetch(`${stack.origin}/api/gateway/audit`, { headers: { authorization: `Bearer ${token}` } }),
    postRpc(`${stack.origin}/mcp`, token, '{'),
  ]);
  await Promise.all(flood.flat().map(async (response) => (await response).text()));
  const refusals = async () =>
    (await stack.admin('audit?person=finance&limit=1000')).records.filter(
      ({ result }) => result !== 'ok',
    );

  await expect
    .poll(async () => (await refusals()).reduce((sum, { count = 1 }) => sum + count, 0), {
      ...slowly,
      interval: 500,
    })
    .toBe(200);
  expect((await refusals()).length).toBeLessThan(40);
  expect(await refusals()).toContainEqual(
    expect.objectContaining({ tool: 'GET /api/gateway/audit', count: expect.any(Number) }),
  );
});

it('refuses a write whose intent cannot be recorded, and withholds a read', async () => {
  editStore(
    "create trigger broken before insert on audit_records begin select raise(abort, 'disk full'); end",
  );
  onTestFinished(() => editStore('drop trigger broken'));

  const replies = [
    await stack.call('engineer', 'add_note', { text: 'unrecorded' }),
    await stack.call('engineer', 'read_notes'),
  ];

  expect(replies).toMatchObject(
    Array(2).fill({
      isError: true,
      data: undefined,
      text: expect.stringMatching(/^The audit log cannot be written/),
    }),
  );
  expect(server.notes.written.map(({ text }) => text)).not.toContain('unrecorded');
});

it('verifies an export as Windows saves it, and names the line that was changed', async () => {
  const lines = (await stack.cli('audit', 'export', '--as', 'admin')).stdout.trim().split('\n');
  const verify = (text: string) => {
    const file = join(scratchFolder(), 'audit.jsonl');
    writeFileSync(file, text);
    return runCli(['audit', 'verify', file]);
  };

  expect(await verify(`\uFEFF${lines.join('\r\n')}\r\n\r\n`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`${lines.length} records`),
  });
  expect(
    await verify(
      lines.with(2, lines[2]!.replace('"sign_in":"demo"', '"sign_in":"oidc"')).join('\n'),
    ),
  ).toMatchObject({ code: 1, stdout: 'Record 3 was edited.\n' });
  expect((await verify(lines.slice(0, -1).join('\n'))).code).toBe(1);
  expect(
    await verify((await stack.cli('audit', 'export', '--as', 'admin', '--after', '5')).stdout),
  ).toMatchObject({ code: 0 });
});

it('exports what a search by name finds, as a part of the log', async () => {
  const { records, matched } = await stack.admin('audit?person=wei&limit=1000');
  const { stdout } = await stack.cli('audit', 'export', '--as', 'admin', '--person', 'wei');
  const file = join(scratchFolder(), 'part.jsonl');
  writeFileSync(file, stdout);

  expect(matched).toEqual([{ id: 'engineer', name: 'Lin Wei' }]);
  expect(JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)).toMatchObject(
    records.toReversed(),
  );
  expect(await runCli(['audit', 'verify', file])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^This is a part of the log/),
  });
});

it('pages past damaged records, and marks each', async () => {
  const { seq: last } = await stack.admin('audit/checkpoint');
  editStore(`drop trigger audit_no_update;
    create table undamaged as select * from audit_records;
    update audit_records set record = 'rubbish' where seq = ${last - 2};
    update audit_records set person = 'someone' where seq = 5;
    update audit_records set record = replace(record, '"documents":[]', '"documents":["x"]') where seq = 3`);
  onTestFinished(() => editStore('replace into audit_records select * from undamaged'));

  const records: { seq: number; damaged?: true }[] = [];
  for (let before = last + 1; before;) {
    const page = await stack.admin(`audit?limit=20&before=${before}`);
    records.push(...page.records);
    before = page.next_before;
  }
  expect(records.map(({ seq }) => seq)).toEqual(Array.from({ length: last }, (_, at) => last - at));
  expect(records.filter(({ damaged }) => damaged).map(({ seq }) => seq)).toEqual([last - 2, 5, 3]);
});

it('notices the end of the store cut off while the gateway was down, with no checkpoint given', async () => {
  const [gateway] = stack.gateways;
  const { seq } = await stack.admin('audit/checkpoint');
  await gateway!.kill();
  editStore(`drop trigger audit_no_delete; delete from audit_records where seq > ${seq - 2}`);
  await gateway!.start();

  expect(await stack.cli('audit', 'verify', '--as', 'admin')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Record \d+ was (removed|edited)/),
  });
});
