import { callTool, connectClient, generations } from '@kb/testkit';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { addNotes, type RunningNotes } from '../stack/notes-server.ts';
import { type Stack, startStack } from '../stack/stack.ts';

let stack: Stack;
let server: RunningNotes;

beforeAll(async () => {
  stack = await startStack();
  server = await addNotes(stack);
});
afterAll(() => stack.stop());

const timesWritten = (text: string) =>
  server.notes.written.filter((note) => note.text === text).length;
const approve = (url: string, account = 'engineer', ...flags: string[]) =>
  stack.cli('approve', url, '--as', account, ...flags);

async function promptingClient(onPrompt: (url: string) => Promise<'accept' | 'decline'>) {
  const client = new Client(
    { name: 'desktop', version: '1' },
    {
      capabilities: { elicitation: { url: {} } },
      versionNegotiation: { mode: { pin: '2026-07-28' } },
    },
  );
  client.setRequestHandler('elicitation/create', async ({ params }) => ({
    action: await onPrompt(params.url),
  }));
  const headers = { authorization: `Bearer ${await stack.token('engineer')}` };
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${stack.origin}/mcp`), { requestInit: { headers } }),
  );
  return client;
}

it.each(generations)(
  'holds a write until the person approves it, in a result that fits the schema on %s',
  async (generation) => {
    const client = await connectClient(
      `${stack.origin}/mcp`,
      await stack.token('engineer'),
      generation,
    );
    await client.listTools();
    const args = { text: generation };

    const held = await callTool(client, 'delete_note', args);
    expect([held.isError, held.data.status, timesWritten(generation)]).toEqual([
      false,
      'approval_required',
      0,
    ]);
    await approve(held.data.approval_url);

    expect((await callTool(client, 'delete_note', args)).data).toEqual({ saved: true });
    const [outcome, intent] = (await stack.admin('audit?tool=delete_note&limit=2')).records;
    expect(outcome).toMatchObject({
      result: 'ok',
      write: true,
      approver: 'engineer',
      approval_id: held.data.approval_url.split('/').at(-1),
    });
    expect(intent).toMatchObject({ result: 'intent', trace_id: outcome.trace_id });
  },
);

it('lets a preview through, and reads "false" as false before approval', async () => {
  expect((await stack.call('engineer', 'add_note', { text: 'p', dry_run: 'true' })).data).toEqual({
    saved: false,
  });
  expect((await stack.admin('audit?tool=add_note')).records).toMatchObject([
    { result: 'ok', arguments: { dry_run: true } },
  ]);

  const spellings = [{ dry_run: 'false' }, { dry_run: null }, {}];
  const held = await Promise.all(
    spellings.map((spelling) =>
      stack.call('engineer', 'delete_note', { text: 'spelt', ...spelling }),
    ),
  );
  expect(new Set(held.map(({ data }) => data.approval_url)).size).toBe(1);
  expect(held[0]!.data.status).toBe('approval_required');
});

it('covers one operation: not other arguments, another person, or a second run', async () => {
  await approve((await stack.call('engineer', 'delete_note', { text: 'once' })).data.approval_url);

  const others = [
    await stack.call('engineer', 'delete_note', { text: 'once!' }),
    await stack.call('engineer2', 'delete_note', { text: 'once' }),
  ];
  await Promise.all(
    Array.from({ length: 5 }, () => stack.call('engineer', 'delete_note', { text: 'once' })),
  );

  expect(others.map(({ data }) => data.status)).toEqual(['approval_required', 'approval_required']);
  expect([timesWritten('once'), timesWritten('once!')]).toEqual([1, 0]);
});

it('takes a second person from the group, and not the caller', async () => {
  const { approval_url } = (await stack.call('engineer', 'sign_note', { text: 'pair' })).data;

  expect([
    (await approve(approval_url)).code,
    (await approve(approval_url, 'finance')).code,
  ]).toEqual([1, 1]);
  await approve(approval_url, 'it');
  await stack.call('engineer', 'sign_note', { text: 'pair' });

  expect(server.notes.written).toContainEqual({ text: 'pair', approver: 'it' });
});

it('reports a declined write, and asks nobody to approve a call that is not valid', async () => {
  await approve(
    (await stack.call('engineer', 'delete_note', { text: 'declined' })).data.approval_url,
    'engineer',
    '--decline',
  );

  expect(await stack.call('engineer', 'delete_note', { text: 'declined' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('declined'),
  });
  expect(await stack.call('engineer', 'delete_note', { words: 'x' })).toMatchObject({
    isError: true,
    text: expect.stringContaining("required property 'text'"),
  });
});

it('offers the link to a client that can prompt, and finishes once the person approves there', async () => {
  const client = await promptingClient(async (url) => approve(url).then(() => 'accept'));

  expect((await callTool(client, 'delete_note', { text: 'prompted' })).data).toEqual({
    saved: true,
  });
});

it('still gives the link to a client that declines every prompt', async () => {
  const client = await promptingClient(async () => 'decline');

  const held = await callTool(client, 'delete_note', { text: 'unseen' });
  expect([held.data.status, timesWritten('unseen')]).toEqual(['approval_required', 0]);
  await approve(held.data.approval_url);

  expect((await callTool(client, 'delete_note', { text: 'unseen' })).data).toEqual({ saved: true });
});

it('does not rest on the gateway alone: the server refuses a deletion with no proof', async () => {
  const direct = await connectClient(server.endpoint, await stack.token('engineer', 'notes'));

  const reply = await callTool(
    direct,
    'delete_note',
    { text: 'direct' },
    { 'kb-assistant/approval': await stack.token('engineer', 'notes') },
  );

  expect([reply.isError, timesWritten('direct')]).toEqual([true, 0]);
});

it('records each decision once, under the one who made it, though the write never comes again', async () => {
  const decide = async (tool: string, account: string, ...flags: string[]) => {
    const { approval_url } = (await stack.call('finance', tool, { text: account })).data;
    await approve(approval_url, account, ...flags);
    return approval_url.split('/').at(-1);
  };
  const declined = await decide('delete_note', 'finance', '--decline');
  const approved = await decide('sign_note', 'it');
  const found = async (person: string, id: string) =>
    (await stack.admin(`audit?person=${person}&trace_id=${id}`)).records;

  expect(await found('zhao', declined)).toMatchObject([
    { actor: { user: 'finance' }, result: 'declined', tool: 'delete_note', approver: null },
  ]);
  expect(await found('Chen Hao', approved)).toMatchObject([
    {
      actor: { user: 'it' },
      result: 'approved',
      approval_id: approved,
      arguments: { requested_by: 'finance' },
    },
  ]);
  expect(await stack.admin('audit/verify')).toMatchObject({ ok: true });
});

it('lets no other client than the chat decline in a person’s name', async () => {
  const response = await fetch(`${stack.origin}/api/gateway/declines`, {
    method: 'POST',
    headers: { authorization: `Bearer ${await stack.token('engineer')}` },
    body: JSON.stringify({ tool: 'delete_note', arguments: {}, idempotency_key: 'a' }),
  });
  expect(await response.json()).toMatchObject({ error: 'client_not_allowed' });
});
