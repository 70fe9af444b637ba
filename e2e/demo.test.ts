import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, connectClient, generations, scratchFolder, serveOnLoopback } from '@kb/testkit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { type Demo, runCli, startDemo } from './demo.ts';
import { processTree, runningProcesses } from './stack/process-tree.ts';
import { until } from './stack/process.ts';

let demo: Demo;
beforeAll(async () => {
  demo = await startDemo();
});
afterAll(() => demo.stop());

const ask = async (question: string, account = 'engineer') =>
  JSON.parse((await demo.cli('ask', question, '--as', account, '--json')).stdout);

describe('ask', () => {
  it.each([
    ['How many weeks of paid parental leave do I get?', 'hr/parental-leave.md', '16 weeks'],
    ['年假可以结转到明年吗？', 'hr/员工年假制度.md', '最多结转5天'],
    ['陪产假有多少天？', 'hr/陪产假规定.md', '陪产假'],
  ])('answers %s with a quote that is in its source', async (question, path, words) => {
    const { answered, citations } = await ask(question);

    expect(answered).toBe(true);
    expect(citations[0]).toMatchObject({ path, quote: expect.stringContaining(words) });
    const { data } = await demo.call('engineer', 'get_doc', { source_id: citations[0].source_id });
    expect(data.text).toContain(citations[0].quote);
  });

  it.each([
    'When do my stock options vest?',
    // Only HR may read the answer, and a Chinese page shares the one word.
    'What are the salary bands?',
    'How much is the salary advance?',
  ])('gives no answer to: %s', async (question) => {
    expect(await ask(question)).toMatchObject({ answered: false, citations: [] });
  });

  it.each([
    ['How many days of leave do I have left?', /^- Annual leave: [\d.]+ days left/m],
    ['我还有几天年假？', /^- 年假: [\d.]+ 天可用/m],
    ['/hr-self-service 工资单', /^- 实发工资: [\d,.]+ CNY$/m],
    ['我的工单', /^(我的工单|最近 30 天没有工单。)$/m],
    ['查看工单 IT-1001', /\((待处理|处理中|已解决|已关闭), IT-1001, .*\n> /],
    ['帮我提交工单：打印机卡纸', /^标题: 打印机卡纸$/m],
  ])('prints the card for %s in that language', async (question, card) => {
    expect((await ask(question)).answer).toMatch(card);
  });

  it('prints a command that files the ticket it previewed', async () => {
    const { stderr } = await demo.cli('ask', 'File a ticket: the printer jams', '--as', 'engineer');
    expect(stderr).toMatch(/call create_ticket '.*"dry_run":false}' --as engineer$/m);
  });

  it('leaves a record of each step, with the documents that it read', async () => {
    const [{ source_id }] = (await ask('How do I reset my password?', 'engineer2')).citations;
    const { stdout } = await demo.cli('audit', 'export', '--person', 'engineer2', '--as', 'admin');
    const records = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

    for (const tool of ['search_kb', 'verify_citations']) {
      expect(records).toContainEqual(
        expect.objectContaining({ tool, documents: expect.arrayContaining([source_id]) }),
      );
    }
  });
});

describe.each(generations)('a client on %s', (generation) => {
  const call = (account: string, tool: string, args?: Record<string, unknown>) =>
    demo.call(account, tool, args, generation);
  async function connect() {
    const client = await connectClient(`${demo.origin}/mcp`, await demo.token('hr'), generation);
    onTestFinished(() => client.close());
    return client;
  }

  it('is listed plain schemas under short names', async () => {
    const { tools } = await (await connect()).listTools();

    expect(tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['search_kb', 'create_ticket', 'get_my_payslip_summary']),
    );
    for (const { name, inputSchema, outputSchema } of tools) {
      expect(name).toMatch(/^[a-z_]{1,32}$/);
      for (const schema of [inputSchema, outputSchema!]) {
        expect(schema.type).toBe('object');
        expect(schema.$schema ?? '2020-12').toContain('2020-12');
        expect(Object.keys(schema).filter((key) => key.endsWith('Of'))).toEqual([]);
      }
    }
  });

  it("learns nothing of another group's document, even as an admin", async () => {
    const query = { query: 'treasury' };
    const [{ source_id }] = (await call('finance', 'search_kb', query)).data.hits;
    const missing = await call('admin', 'get_doc', { source_id: '0'.repeat(source_id.length) });
    const hidden = await call('admin', 'get_doc', { source_id });

    expect((await call('admin', 'search_kb', query)).data.hits).toEqual([]);
    expect(hidden.text.replace(source_id, '0'.repeat(source_id.length))).toBe(missing.text);
  });

  it('reads a resource, a prompt, and its own leave and pay', async () => {
    const client = await connect();
    const { hits } = (await callTool(client, 'search_kb', { query: 'parking', top_k: '1' })).data;
    const { contents } = await client.readResource({ uri: `kb://${hits[0].source_id}/meta` });

    expect(JSON.stringify(contents)).toContain(hits[0].title);
    expect((await client.listPrompts()).prompts.map(({ name }) => name)).toContain('triage_ticket');
    expect((await call('engineer', 'get_my_leave_balance')).data.balances).not.toEqual([]);
    expect((await call('engineer', 'get_my_payslip_summary')).data.employee_number).toMatch(
      /^E010\*+$/,
    );
  });

  it('files one ticket once it is approved, however often it asks', async () => {
    const ticket = { title: `Screen flickers on ${generation}`, description: 'Since Monday.' };
    const create = () => call('engineer', 'create_ticket', { ...ticket, dry_run: 'false' });

    expect((await call('engineer', 'create_ticket', ticket)).data.status).toBe('preview');
    const { approval_url } = (await create()).data;
    expect(await demo.cli('approve', approval_url, '--as', 'engineer')).toMatchObject({ code: 0 });
    const results = (await Promise.all([create(), create(), create()])).map(({ data }) => data);

    expect(results.filter(({ status }) => status === 'created')).toHaveLength(1);
    expect(new Set(results.map((result) => result.ticket.id)).size).toBe(1);
  });
});

describe('the demo as a process', () => {
  it('refuses a second demo on the same data', async () => {
    const flags = ['--data', demo.dataFolder, '--port', String(demo.port + 10)];

    expect(await runCli(['demo', ...flags])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('A demo is already running on'),
    });
  });

  it('names a port that is in use', async () => {
    const other = await serveOnLoopback(() => {});
    onTestFinished(other.close);
    const { port } = new URL(other.url);
    const run = await runCli([
      'demo',
      '--data',
      scratchFolder(),
      '--port',
      String(Number(port) - 4),
    ]);

    expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port}, which`) });
  });

  it('stops at a wrong setting, and names it', async () => {
    await expect(startDemo({ env: { KB_RERANK_DEPTH: 'many' } })).rejects.toThrow(
      /KB_RERANK_DEPTH[^]*because kb-server could not start/,
    );
  });

  it('starts without a server whose database is damaged, and takes it up once it can', async () => {
    const dataFolder = scratchFolder();
    const database = join(dataFolder, 'it-ticket-server.db');
    writeFileSync(database, 'This is no database. '.repeat(500));
    const other = await startDemo({ dataFolder });
    onTestFinished(other.stop);

    expect((await other.call('it', 'search_kb', { query: 'VPN' })).isError).toBe(false);
    expect(other.output()).toContain('it-ticket-server cannot start, and is still being tried');
    rmSync(database);
    await until('the server', async () => other.output().includes('is running again'));
  });

  it('serves the other tools while a server is dead, and starts it again', async () => {
    demo.crash('hr-server');

    expect((await demo.call('it', 'search_kb', { query: 'VPN' })).isError).toBe(false);
    await until('hr-server', async () => !(await demo.call('it', 'get_my_leave_balance')).isError);
    expect(demo.output()).toContain('hr-server ended (SIGKILL). Starting it again.');
  });

  it.each(['SIGINT', 'SIGKILL'] as const)(
    'leaves nothing behind on %s, and keeps its data',
    async (signal) => {
      const { port, dataFolder } = demo;
      const started = processTree(demo.process.pid).map(({ pid }) => pid);
      expect(started.length).toBeGreaterThanOrEqual(7);
      demo.process.kill(signal);
      await expect
        .poll(() => runningProcesses().filter(({ pid }) => started.includes(pid)), {
          timeout: 60_000,
          interval: 250,
        })
        .toEqual([]);
      await demo.stop();

      demo = await startDemo({ port, dataFolder });
      expect((await demo.call('engineer', 'list_my_tickets')).text).toContain('Screen flickers');
      expect(await demo.cli('audit', 'verify', '--as', 'admin')).toMatchObject({ code: 0 });
    },
  );
});
