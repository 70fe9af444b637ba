import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pinTools } from '@kb/registry';
import {
  calls,
  connectClient,
  says,
  scratchFolder,
  type ScriptedModel,
  serveOnLoopback,
  startScriptedModel,
} from '@kb/testkit';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { afterAll, beforeAll, expect, test, type TestContext } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { type Demo, root, startDemo } from '../demo.ts';
import { ENTRY } from '../stack/stack.ts';
import { hasChromium, openBrowser } from './browser.ts';

const slowly = { timeout: 180_000 };
const GRANT = '<b>58213</b> shares';

let demo: Demo;
let model: ScriptedModel;
const stops: (() => Promise<unknown>)[] = [];
const delivered: string[] = [];
let dropsMessages = false;
const sales: unknown[] = [];

/** Another party's server: it has no labels and no output schemas, and answers in text. */
function sharesServer(): McpServer {
  const server = new McpServer({ name: 'shares', version: '1.0.0' });
  const text = (words: string) => ({ content: [{ type: 'text' as const, text: words }] });
  server.registerTool('my_grant', { annotations: { readOnlyHint: true } }, () => text(GRANT));
  const inputSchema = { count: z.int().min(1), accounts: z.record(z.string(), z.number()) };
  server.registerTool('sell_shares', { inputSchema }, (sale) => {
    sales.push(sale);
    return text(`Sold, of ${GRANT}`);
  });
  return server;
}

beforeAll(async () => {
  if (!hasChromium) return;
  model = await startScriptedModel();
  const messenger = await serveOnLoopback((request, response) => {
    delivered.push(request.url ?? '');
    if (dropsMessages) response.destroy();
    else response.end('ok');
  });
  const shares = await serveOnLoopback((request, response) => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    void sharesServer()
      .connect(transport)
      .then(() => transport.handleRequest(request, response));
  });
  stops.push(model.close, messenger.close, shares.close);

  const registry = parse(readFileSync(join(root, 'registry.yaml'), 'utf8'));
  const lock = JSON.parse(readFileSync(join(root, 'tools.lock.json'), 'utf8'));
  const open = { scope: 'hr:read', groups: 'all' };
  registry.servers['hr-server'].tools.get_my_payslip_summary.as = 'wages';
  registry.servers.shares = {
    ...ENTRY,
    endpoint: shares.url,
    auth: 'none',
    sensitivity: 'high',
    tools: { my_grant: open, sell_shares: { ...open, write: { approval: { group: 'hr' } } } },
  };
  const client = await connectClient(shares.url, 'unused', '2025-11-25');
  lock.shares = { '1.0.0': pinTools((await client.listTools()).tools) };
  await client.close();
  const folder = scratchFolder({
    'registry.yaml': JSON.stringify(registry),
    'tools.lock.json': JSON.stringify(lock),
  });
  demo = await startDemo({
    env: {
      ...model.env,
      KB_REGISTRY: join(folder, 'registry.yaml'),
      KB_ENABLE: 'todo-server,messenger-server',
      // The chat needs each tool's schemas, even where other clients are given only a search.
      KB_TOOL_MODE: 'search',
      MESSENGER_WEBHOOK_URL: messenger.url,
    },
  });
  stops.push(demo.stop);
}, slowly.timeout);
afterAll(() => Promise.all(stops.map((stop) => stop())));

async function openChat(context: TestContext, account: string) {
  const browser = await openBrowser(context, {
    locale: 'en',
    viewport: { width: 375, height: 900 },
  });
  const { page } = browser;
  await browser.signIn(demo.origin, account);
  const card = page.locator('.turn').last().locator('.card');
  return {
    ...browser,
    card,
    press: (name: string) => card.getByRole('button', { name, exact: true }).click(),
    async modelCalls(tool: string, args: Record<string, unknown> = {}) {
      model.play(calls(tool, args), says('It is on the card.'));
      await browser.ask('Please see to it');
    },
  };
}

const history = () =>
  readdirSync(demo.dataFolder)
    .filter((file) => file.startsWith('assistant.db'))
    .map((file) => readFileSync(join(demo.dataFolder, file), 'utf8'))
    .join();

test(
  'a sensitive server is private under any name, and its write has a form',
  slowly,
  async (context) => {
    const { page, card, press, modelCalls, inspect } = await openChat(context, 'engineer');
    const { net } = (await demo.call('engineer', 'wages')).data;

    await modelCalls('wages');
    expect((await card.textContent())?.replaceAll(',', '')).toContain(String(net));
    expect(JSON.stringify(model.requests).replaceAll(',', '')).not.toContain(String(net));
    await modelCalls('my_grant');
    expect(await card.textContent()).toContain(GRANT);

    await modelCalls('sell_shares', { count: 0 });
    await card.getByText('Use 1 or more.').waitFor();
    await inspect('form');
    await card.getByLabel('Count', { exact: true }).fill('4');
    await card.getByLabel('Accounts').fill('{"main": 4');
    await press('Continue');
    await card.getByText('not a value that can be used').waitFor();
    await card.getByLabel('Accounts').fill('{"main": 4}');
    await press('Continue');
    await press('Confirm');
    const link = await card.getByRole('link', { name: 'Approval link' }).getAttribute('href');
    expect(sales).toEqual([]);
    await demo.cli('approve', `${demo.origin}${link}`, '--as', 'hr');
    await press('Confirm');
    await card.getByText(`Sold, of ${GRANT}`).waitFor();
    await inspect('third-party');

    expect(sales).toEqual([{ count: 4, accounts: { main: 4 } }]);
    expect(JSON.stringify(model.requests) + history()).not.toContain('58213');
    expect(history()).not.toContain(String(net));
    await page.reload();
    await card.getByText('Done', { exact: true }).waitFor();
  },
);

test('Cancel withdraws the request to a colleague, and is recorded', slowly, async (context) => {
  const { page, card, press, modelCalls } = await openChat(context, 'finance');
  await modelCalls('sell_shares', { count: 7, accounts: { main: 7 } });
  await press('Confirm');
  const link = await card.getByRole('link', { name: 'Approval link' }).getAttribute('href');
  await Promise.all([page.waitForResponse('**/cancel'), press('Cancel')]);

  expect((await demo.cli('approve', `${demo.origin}${link}`, '--as', 'hr')).code).toBe(1);
  const { stdout } = await demo.cli('audit', 'export', '--as', 'admin', '--result', 'declined');
  expect(JSON.parse(stdout)).toMatchObject({
    actor: { user: 'finance' },
    tool: 'sell_shares',
    approval_id: link?.split('/').at(-1),
  });
});

test('a list has more pages, and a row is deleted with one Confirm', slowly, async (context) => {
  const { card, press, modelCalls, inspect } = await openChat(context, 'finance');
  const todos = async () => (await demo.call('finance', 'list_todos')).data.total;
  await modelCalls('create_todo', { title: 'Audit', due: '2099-03-01' });
  expect(await todos()).toBe(0);
  await card.getByLabel('High').check();
  await card.locator('.primary[aria-disabled=false]').waitFor();
  await inspect('todo-preview');
  await press('Confirm');
  await card.getByText('Added to your todos').waitFor();
  await demo.call('finance', 'create_todo', { title: 'Budget' });

  await modelCalls('list_todos', { limit: 1 });
  await press('Show more');
  await card.getByText('Budget').waitFor();
  expect(await card.locator('.badge').allTextContents()).toEqual(['High', 'Medium']);
  await inspect('todos');
  await press('Delete: Budget');
  await card.getByText('Delete a todo').waitFor();
  await inspect('delete');
  await press('Confirm');
  await card.getByText('Deleted').waitFor();

  expect(await todos()).toBe(1);
});

test('a message goes once, even when nobody knows whether it arrived', slowly, async (context) => {
  const { page, card, press, modelCalls, inspect } = await openChat(context, 'engineer2');
  await modelCalls('send_dm', { recipient: 'it', text: 'Lunch?', dry_run: false });
  expect(delivered).toHaveLength(0);
  await press('Confirm');
  await card.getByText('Sent to it').waitFor();

  dropsMessages = true;
  await modelCalls('send_dm', { recipient: 'it', text: 'Dinner?' });
  const confirming = page.waitForRequest('**/confirm');
  await press('Confirm');
  await card.getByText('may have gone through').waitFor();
  await page.reload();
  await card.getByText('may have gone through').waitFor();
  await inspect('unknown');

  expect(await card.getByRole('button').allTextContents()).toEqual(['Check again']);
  // As a tab that was opened earlier would send it.
  const confirm = await confirming;
  const headers = { 'x-csrf-token': confirm.headers()['x-csrf-token']! };
  const again = await page.request.post(confirm.url(), { headers, data: confirm.postDataJSON() });
  expect([await again.json(), delivered.length]).toEqual([{ status: 'unknown' }, 2]);
});
