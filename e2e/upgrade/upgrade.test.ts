import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffTools } from '@kb/registry';
import { callTool, connectClient, emptyStore, runSql, scratchFolder, stores } from '@kb/testkit';
import { beforeAll, describe, expect, it } from 'vitest';
import { type Demo, runCli, startDemo } from '../demo.ts';
import { openChat } from '../load/chat.ts';
import { OPENED_AT, setClock } from './clock.ts';
import { FIXTURES, type Shown, unpack } from './fixture.ts';
import { BLOCK, HANDBOOK, READERS, TICKETS, TURNS } from './story.ts';

/** What `tools diff` says of a tool that the lock lacks. */
const NEW_TOOL = diffTools({}, { any: { inputSchema: { type: 'object' } } })[0]!.what;

beforeAll(() => setClock(OPENED_AT));

async function restore(backup: string, dataFolder: string, DATABASE_URL?: string) {
  const run = await runCli(['restore', backup, '--data', dataFolder], { DATABASE_URL });
  expect(run).toMatchObject({ code: 0, stderr: '' });
}

async function adminApi(demo: Demo, path: string) {
  const headers = { authorization: `Bearer ${await demo.token('admin')}` };
  const response = await fetch(`${demo.origin}/api/${path}`, { headers });
  expect(response.status).toBe(200);
  return response.text();
}

async function expectTickets(demo: Demo, { tickets }: Shown) {
  const listed = (await demo.call('engineer', 'list_my_tickets')).data.tickets;
  for (const [index, ticket] of tickets.entries()) {
    const { data } = await demo.call('engineer', 'get_ticket', { ticket_id: ticket.id });
    expect(data.ticket).toMatchObject({ ...ticket, description: TICKETS[index]!.description });
    expect(listed).toContainEqual(expect.objectContaining({ id: ticket.id }));
    const other = await demo.call('finance', 'get_ticket', { ticket_id: ticket.id });
    expect(other.isError).toBe(true);

    const repeat = async () => (await demo.call('engineer', 'create_ticket', TICKETS[index])).data;
    await demo.cli('approve', (await repeat()).approval_url, '--as', 'engineer');
    expect(await repeat()).toMatchObject({ status: 'duplicate', ticket: { id: ticket.id } });
  }
}

/** `engineer2` is of `engineer`'s department, and raised the sample's outage and its next ticket. */
async function expectPrivateTickets(demo: Demo, { tickets }: Shown) {
  const mayRead = async (account: string, ticket_id: string) =>
    !(await demo.call(account, 'get_ticket', { ticket_id })).isError;
  for (const { id } of tickets) {
    expect(await mayRead('engineer2', id)).toBe(false);
    expect(await mayRead('it', id)).toBe(true);
  }
  expect(await mayRead('engineer', 'IT-1004')).toBe(true);
  expect(await mayRead('engineer', 'IT-1005')).toBe(false);
}

/** The chain keeps the words that an old record was sealed with. The console does not show them. */
async function expectNoWordsShown(demo: Demo, { auditExport }: Shown) {
  const shown = await adminApi(demo, 'gateway/audit?limit=1000');
  expect(JSON.parse(shown).records.at(-1)).toMatchObject({ seq: 1 });
  for (const word of ['sciatica', 'docking station', '宠物保险']) {
    expect(auditExport).toContain(word);
    expect(shown).not.toContain(word);
  }
}

async function expectDocuments(demo: Demo, { documents }: Shown) {
  for (const account of ['admin', 'engineer', 'finance', 'hr']) {
    const client = await connectClient(`${demo.origin}/mcp`, await demo.token(account));
    for (const [query, readers] of Object.entries(READERS)) {
      const { source_id, text } = documents[query]!;
      const { hits } = (await callTool(client, 'search_kb', { query })).data;
      const read = await callTool(client, 'get_doc', { source_id });
      expect(
        { found: hits.map((hit) => hit.source_id), text: read.isError ? null : read.data.text },
        `${account} looks for ${query}`,
      ).toEqual(
        readers.includes(account) ? { found: [source_id], text } : { found: [], text: null },
      );
    }
    await client.close();
  }
}

async function expectHistory({ origin }: Demo, { conversations, turns }: Shown) {
  const chat = await openChat(origin, 'engineer');
  const get = async (path: string) => JSON.parse((await chat('GET', `/app/${path}`)).text);
  expect(await get('conversations')).toMatchObject(conversations);
  const opened = await get(`conversations/${conversations[0]!.id}`);
  expect(opened).toMatchObject(turns);
  expect(opened.map(({ question, rating }) => [question, rating])).toEqual(
    TURNS.map(({ question, rating }) => [question, rating]),
  );

  const card = `turns/${turns.at(-1)!.id}/cards/0`;
  const { tool, arguments: args, data: preview } = await get(card);
  expect(preview.status).toBe('preview');
  expect(preview.draft.description).toContain('docking station');
  const confirmed = await chat('POST', `/app/${card}/confirm`, { tool, arguments: args });
  expect(JSON.parse(confirmed.text)).toMatchObject({ status: 'approval_required' });

  const admin = await openChat(origin, 'admin');
  const { feedback } = JSON.parse((await admin('GET', '/app/console/quality')).text);
  for (const { rating, comment } of TURNS.filter((turn) => turn.rating))
    expect(feedback).toContainEqual(expect.objectContaining({ rating, comment }));
}

async function expectBlocks(demo: Demo, { blocks }: Shown) {
  expect(JSON.parse(await adminApi(demo, 'identity/blocks'))).toMatchObject(blocks as object);
  const signIn = await fetch(`${demo.origin}/demo/token`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ account: BLOCK.account }),
  });
  expect(await signIn.json()).toMatchObject({ error: 'blocked' });
}

async function expectAuditChain(demo: Demo, { auditExport, checkpoint }: Shown, restores: number) {
  const now = await adminApi(demo, 'gateway/audit/export');
  expect(now.slice(0, auditExport.length)).toBe(auditExport);
  expect(now.match(/"method":"audit\/restore"/g) ?? []).toHaveLength(restores);

  const kept = scratchFolder({ 'export.jsonl': auditExport, checkpoint });
  const flags = ['--checkpoint', join(kept, 'checkpoint'), '--as', 'admin'];
  for (const file of [[], [join(kept, 'export.jsonl')]])
    expect((await demo.cli('audit', 'verify', ...file, ...flags)).stdout).toContain('is whole');
}

describe.for(readdirSync(FIXTURES))('what release %s wrote', (release) => {
  const fixture = scratchFolder(unpack(join(FIXTURES, release)));
  const read = (path: string) => readFileSync(join(fixture, path), 'utf8');

  const cases = stores.flatMap((store) => [
    { store, way: 'in place' },
    { store, way: 'from its backup' },
  ]);
  it.for(cases)('opens whole on $store, $way', { timeout: 120_000 }, async (each, context) => {
    const { KB_DATA_DIR, DATABASE_URL } = await emptyStore(context, each.store);
    const isRestored = each.way === 'from its backup';
    const writtenOn = DATABASE_URL && !isRestored ? 'postgres' : 'sqlite';
    if (isRestored) await restore(join(fixture, 'sqlite/backup'), KB_DATA_DIR, DATABASE_URL);
    else if (DATABASE_URL) await runSql(DATABASE_URL, read('postgres/dump.sql'));

    const demo = await startDemo({
      dataFolder: isRestored ? KB_DATA_DIR : join(fixture, writtenOn, 'data'),
      docs: scratchFolder(HANDBOOK),
      env: { DATABASE_URL },
    });
    context.onTestFinished(demo.stop);

    const shown: Shown = JSON.parse(read(`${writtenOn}/shown.json`));
    await Promise.all([
      expectTickets(demo, shown),
      expectPrivateTickets(demo, shown),
      expectNoWordsShown(demo, shown),
      expectDocuments(demo, shown),
      expectHistory(demo, shown),
      expectBlocks(demo, shown),
      expectAuditChain(demo, shown, isRestored ? 1 : 0),
    ]);
  });

  it('has a tool lock that still pins its tools', async () => {
    const lock = join(fixture, 'tools.lock.json');
    const servers = ['kb-server', 'it-ticket-server', 'hr-server'];

    const { stdout, stderr } = await runCli([
      'tools',
      'diff',
      ...servers,
      '--base',
      lock,
      '--json',
    ]);

    expect(stderr).toBe('');
    const pinned = JSON.parse(read('tools.lock.json'));
    const tools = servers.flatMap((server) =>
      Object.keys(Object.values<object>(pinned[server])[0]!),
    );
    const unknown = JSON.parse(stdout).changes.filter(({ what }) => what === NEW_TOOL);
    expect(tools).toContain('create_ticket');
    expect(unknown.filter(({ tool }) => tools.includes(tool))).toEqual([]);
  });
});
