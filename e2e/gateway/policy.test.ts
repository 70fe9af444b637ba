import { type Contract, MEGABYTE, readReply, requestFor, type RouteInput } from '@kb/api';
import {
  announceBody,
  callTool,
  connectClient,
  generations,
  postRpc,
  toolCallRequest,
} from '@kb/testkit';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { addNotes, NOTES_RULES, type RunningNotes } from '../stack/notes-server.ts';
import * as books from '../stack/shelf-server.ts';
import { type Stack, startStack } from '../stack/stack.ts';

let stack: Stack;
let server: RunningNotes;
let url: string;
const rules = {
  ...NOTES_RULES,
  add_note: { ...NOTES_RULES.add_note, groups: ['finance'] },
  sign_note: { ...NOTES_RULES.sign_note, clients: ['assistant'] },
  delete_note: { scope: 'notes', groups: 'all' },
};

beforeAll(async () => {
  stack = await startStack();
  server = await addNotes(stack, { tools: rules });
  url = `${stack.origin}/mcp`;
});
afterAll(() => stack.stop());

const lastRecord = async (filter: string) =>
  (await stack.admin(`audit?limit=1&${filter}`)).records[0];
async function listFor(account: string, generation?: (typeof generations)[number]) {
  const client = await connectClient(url, await stack.token(account), generation);
  return (await client.listTools().finally(() => client.close())).tools.map(({ name }) => name);
}
async function scopedToken(scope: string) {
  const response = await fetch(`${stack.origin}/demo/token`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ account: 'engineer', scope }),
  });
  return (await response.json()).access_token;
}

describe.each(generations)('a %s client', (generation) => {
  it('is listed only what its person may call', async () => {
    expect(await listFor('engineer', generation)).toEqual(['read_notes']);
    expect(await listFor('finance', generation)).toEqual(['read_notes', 'add_note']);
    expect(await listFor('service', generation)).toEqual([]);
  });

  it('is refused a tool that the registry does not list, with a record', async () => {
    const client = await connectClient(url, await stack.token('hr'), generation);

    await expect(callTool(client, `drop_${generation}`)).rejects.toThrow('There is no');
    expect(await lastRecord('person=hr')).toMatchObject({
      tool: expect.stringMatching(/^hmac:/),
      actor: { user: 'hr' },
      result: 'denied',
      reason: 'unknown_name',
    });
  });
});

it.each([
  ['engineer', 'add_note', 'not_in_group', 'limited to the groups [finance]'],
  ['service', 'read_notes', 'not_in_group', 'machine account'],
  ['engineer', 'sign_note', 'client_not_allowed', 'limited to the clients [assistant]'],
  ['engineer', 'delete_note', 'no_write_policy', 'does not say who approves'],
])(
  'refuses %s the tool %s for %s, and the server hears nothing',
  async (account, tool, reason, words) => {
    const before = structuredClone(server.notes);
    const reply = await stack.call(account, tool, { text: 'no' });

    expect(reply).toMatchObject({ isError: true, text: expect.stringContaining(words) });
    expect(await lastRecord(`tool=${tool}`)).toMatchObject({ result: 'denied', reason });
    expect(server.notes).toEqual(before);
  },
);

it('gives no weight to the name that a client gives itself', async () => {
  const client = new Client({ name: 'assistant', version: '1' });
  const headers = { authorization: `Bearer ${await stack.token('engineer')}` };
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  );

  expect((await callTool(client, 'sign_note', { text: 'x' })).text).toContain('this is kb-cli');
});

it('passes a server a token of its own, with one scope and a minute to live, never the client’s', async () => {
  await stack.call('finance', 'read_notes');
  const caller = server.notes.callers.at(-1)!;

  expect(caller).toMatchObject({
    id: 'finance',
    scopes: ['notes'],
    actor: 'gateway',
    clientId: 'kb-cli',
  });
  expect(caller.expiresAt).toBeLessThanOrEqual(Date.now() / 1000 + 60);
  expect(
    (await postRpc(server.endpoint, await stack.token('finance'), toolCallRequest('read_notes')))
      .status,
  ).toBe(401);
});

it('challenges a token that lacks only the scope', async () => {
  const response = await postRpc(url, await scopedToken('kb:read'), toolCallRequest('read_notes'));

  expect(response.status).toBe(403);
  expect(response.headers.get('www-authenticate')).toMatch(
    /error="insufficient_scope", scope="kb:read notes", resource_metadata=/,
  );
  expect(await lastRecord('person=engineer')).toMatchObject({
    reason: 'missing_scope',
    server: 'notes',
  });
});

it('points a 401 at metadata that names the exact resource', async () => {
  const refused = await postRpc(url, undefined, toolCallRequest('read_notes'));
  const metadataUrl = /resource_metadata="(.+)"/.exec(
    refused.headers.get('www-authenticate')!,
  )![1]!;

  expect([refused.status, metadataUrl]).toEqual([
    401,
    `${stack.origin}/.well-known/oauth-protected-resource/mcp`,
  ]);
  expect(await (await fetch(metadataUrl)).json()).toMatchObject({
    resource: url,
    authorization_servers: [stack.origin],
    scopes_supported: ['notes'],
  });
});

it("refuses a server's token, naming the audience that it expects", async () => {
  const response = await postRpc(
    url,
    await stack.token('engineer', 'notes'),
    toolCallRequest('read_notes'),
  );

  expect(response.status).toBe(401);
  expect(await response.text()).toContain(`audience ${url}`);
});

it('explains a decision, to admins only', async () => {
  const denied = await stack.cli('policy', 'explain', 'engineer', 'add_note', '--as', 'admin');
  const allowed = await stack.cli(
    'policy',
    'explain',
    'engineer',
    'sign_note',
    '--client',
    'assistant',
    '--as',
    'admin',
  );
  const notAdmin = await stack.cli('policy', 'explain', 'engineer', 'add_note', '--as', 'engineer');

  expect(denied.stdout).toMatch(/^Denied[^]*FAIL {2}It is limited to the groups \[finance\]/);
  expect(allowed.stdout).toMatch(/^Allowed[^]*someone else in the group it/);
  expect(notAdmin).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('groups [admin]'),
  });
});

describe('the door', () => {
  const deep = JSON.parse(`${'{"a":'.repeat(30)}1${'}'.repeat(30)}`);

  it.each([
    ['a batch', [toolCallRequest('add_note', { text: 'slipped' })], 400, 'batch'],
    ['a large body', toolCallRequest('add_note', { text: 'x'.repeat(300_000) }), 413, 'too_large'],
    [
      'a long argument',
      toolCallRequest('add_note', { text: 'x'.repeat(20_001) }),
      400,
      'over_limit',
    ],
    ['deep nesting', toolCallRequest('add_note', deep), 400, 'over_limit'],
    ['broken JSON', '{"jsonrpc":', 400, 'bad_json'],
  ])('refuses %s, with a record', async (_what, body, status, reason) => {
    const response = await postRpc(url, await stack.token('finance'), body);

    expect(response.status).toBe(status);
    expect(await lastRecord('person=finance')).toMatchObject({ result: 'invalid', reason });
    expect(server.notes.written).toEqual([]);
  });

  it('decides from the body when an older request has false headers', async () => {
    const headers = { 'mcp-method': 'tools/call', 'mcp-name': 'read_notes' };
    const response = await postRpc(
      url,
      await stack.token('it'),
      toolCallRequest('add_note', { text: 'slipped' }),
      headers,
    );

    expect((await response.json()).result.isError).toBe(true);
    expect(await lastRecord('person=it')).toMatchObject({ tool: 'add_note', result: 'denied' });
  });

  it('refuses a newer request whose headers are false, and a call sent as a notification', async () => {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': {},
    };
    const notification = {
      jsonrpc: '2.0',
      method: 'tools/call',
      params: { name: 'add_note', arguments: { text: 'slipped' } },
    };
    const headers = {
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': 'read_notes',
    };
    const token = await stack.token('finance');

    const response = await postRpc(
      url,
      token,
      { ...notification, id: 1, params: { ...notification.params, _meta } },
      headers,
    );
    await postRpc(url, token, notification);

    expect(response.status).toBe(400);
    expect((await stack.admin('audit?person=finance&limit=2')).records).toMatchObject([
      { reason: 'bad_request' },
      { reason: 'bad_request' },
    ]);
    expect(server.notes.written).toEqual([]);
  });

  it("refuses another site's page, and keeps identity's internal routes off the origin", async () => {
    const foreign = await postRpc(url, await stack.token('it'), toolCallRequest('read_notes'), {
      origin: 'https://elsewhere.example',
    });
    const paths = ['/internal/accounts/it', '/oauth/..%2finternal/accounts/it', '/metrics'];

    expect(foreign.status).toBe(403);
    for (const path of paths)
      expect((await fetch(`${stack.origin}${path}`)).status, path).toBe(404);
  });
});

describe("a server's HTTP route", () => {
  let shelf: books.Shelf;
  const register = (entry: object = {}) =>
    stack.register('shelf', { endpoint: shelf.endpoint, routes: books.SHELF_RULES, ...entry });
  const signedIn = async (account: string) => ({
    authorization: `Bearer ${await stack.token(account)}`,
  });
  async function send<C extends Contract>(account: string, contract: C, input: RouteInput<C>) {
    const { path, headers, ...request } = requestFor(contract, input);
    return fetch(stack.origin + path, {
      ...request,
      headers: { ...headers, ...(await signedIn(account)) },
    });
  }
  const call = async <C extends Contract>(account: string, contract: C, input: RouteInput<C>) =>
    readReply(contract, await send(account, contract, input));
  const put = (book: string, name = 'a.txt', body = new Blob(['text'])) =>
    call('hr', books.upload, { params: { book }, query: { name }, body });
  const lend = (account: string, book: string) =>
    call(account, books.lend, { body: { book, days: 7, note: 'for my divorce' } });
  const lastRecords = async (limit: number) =>
    (await stack.admin(`audit?server=shelf&limit=${limit}`)).records.toReversed();

  beforeAll(async () => {
    shelf = await books.serveShelf(stack);
    await register();
  });

  it('takes a file, and gives it back only as a download', async () => {
    const bytes = Buffer.from('<script>alert(1)</script>\0\xff', 'latin1');
    const params = { book: 'a b/c?' };
    expect(await put(params.book, '年假 "2027".html', new Blob([bytes]))).toEqual({ bytes: 27 });
    expect(shelf.callers.at(-1)).toMatchObject({ id: 'hr', actor: 'gateway', scopes: ['notes'] });

    const response = await send('engineer', books.download, { params });
    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment;.*''%E5%B9%B4%E5%81%87%20%222027/),
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
    });
  });

  it('records the intent and then the outcome of a change, with its ids and no other text', async () => {
    await put('atlas', 'my divorce.txt');
    expect(await lend('engineer', 'atlas')).toEqual({ days: 7 });

    const records = await lastRecords(4);
    const loan = { tool: 'POST /api/shelf/loans', actor: { user: 'engineer' } };
    expect(records).toMatchObject([
      { result: 'intent' },
      { result: 'ok', tool: 'PUT /api/shelf/books/:book', arguments: { book: 'atlas' } },
      { ...loan, result: 'intent', trace_id: records[3].trace_id },
      { ...loan, result: 'ok', arguments: { book: 'atlas' }, documents: ['atlas'] },
    ]);
    expect(JSON.stringify(records)).not.toContain('divorce');
  });

  it("passes a server's refusal on with its values, and records it as denied", async () => {
    await put('primer');
    await lend('engineer', 'primer');
    await expect(lend('finance', 'primer')).rejects.toMatchObject({
      status: 409,
      failure: { error: 'lent', values: { borrower: 'engineer' } },
    });
    expect(await lastRecords(1)).toMatchObject([
      { result: 'denied', reason: 'lent', arguments: { book: 'primer' }, documents: ['primer'] },
    ]);
  });

  it('sends only the fields that the contract declares', async () => {
    await put('diary');
    const response = await send('hr', books.lend, { body: { book: 'diary', days: 1 } });
    expect(await response.json()).toEqual({ days: 1 });
  });

  it('names bad input, in both languages', async () => {
    await expect(call('hr', books.lend, { body: { book: 'x', days: 31 } })).rejects.toMatchObject({
      status: 400,
      failure: {
        error: 'bad_input',
        values: { fields: ['days'] },
        for_person: { en: '“Days” can be at most 30.', zh: '“天数”不能大于 30。' },
      },
    });
    expect(await lastRecords(1)).toMatchObject([{ result: 'invalid', reason: 'bad_input' }]);
  });

  it('applies the most exact rule, and denies what has none', async () => {
    await expect(call('engineer', books.count, {})).rejects.toMatchObject({
      status: 403,
      failure: { error: 'not_in_group' },
    });
    expect(await call('finance', books.count, {})).toMatchObject({ version: '1.0.0' });
    const headers = await signedIn('engineer');
    for (const path of ['books/count/', 'books/COUNT', 'books/%63ount', 'BOOKS/count', 'checks']) {
      const response = await fetch(`${stack.origin}/api/shelf/${path}`, { headers });
      expect([response.status, (await response.json()).error], path).toEqual([404, 'not_found']);
    }
  });

  it('refuses a body past the limit before it is sent, and one whose ids could not be recorded', async () => {
    const headers = await signedIn('hr');
    const at = `${stack.origin}/api/shelf`;
    for (const [method, path, max_mb] of [
      ['PUT', 'books/big?name=big', 2],
      ['POST', 'loans', 1],
    ] as const) {
      expect(
        await announceBody(`${at}/${path}`, method, headers, max_mb * MEGABYTE + 1),
      ).toMatchObject({
        status: 413,
        body: { error: 'too_large', values: { max_mb } },
      });
    }
    const body = new Blob(['{"book": "atlas", "days": 1}'], { type: 'application/pdf' });
    expect((await fetch(`${at}/loans`, { method: 'POST', headers, body })).status).toBe(415);
  });

  it('gives only an id for an error that nobody foresaw, and says that the outcome is unknown', async () => {
    await put('broken');
    shelf.onLend = () => Promise.reject(new Error('inner-detail'));
    onTestFinished(() => (shelf.onLend = undefined));
    const { status, failure } = await lend('hr', 'broken').catch((error) => error);

    const [{ trace_id, result, reason }] = await lastRecords(1);
    expect([status, result, reason]).toEqual([500, 'error', 'internal']);
    expect(failure).toMatchObject({ outcome_unknown: true });
    expect(failure.for_person.zh).toContain(trace_id);
    expect(JSON.stringify(failure)).not.toContain('inner-detail');
  });

  it('goes to the canary for those whose calls do', async () => {
    const next = await books.serveShelf(stack, '1.1.0');
    const entry = { endpoint: shelf.endpoint, canary: { endpoint: next.endpoint } };
    const routes = { 'GET /books/count': { scope: 'notes', groups: 'all' } };
    await stack.register('shelf', { ...entry, routes }, { '1.0.0': [], '1.1.0': [] });
    const release = async (action: string) => {
      const init = { method: 'POST', headers: await signedIn('admin') };
      return (await fetch(`${stack.origin}/api/gateway/canary/shelf/${action}`, init)).text();
    };
    const versionFor = async (account: string) => (await call(account, books.count, {})).version;

    expect(await release('start')).toContain('running');
    expect([await versionFor('it'), await versionFor('hr')]).toEqual(['1.1.0', '1.0.0']);
    await release('rollback');
    expect(await versionFor('it')).toBe('1.0.0');
  });

  it('is refused while its server is suspended or down, and nothing is in doubt', async () => {
    await register({ review: { status: 'suspended', last_audit: null } });
    await expect(lend('hr', 'atlas')).rejects.toMatchObject({ status: 404 });

    await register();
    await shelf.stop();
    const { status, failure } = await lend('hr', 'atlas').catch((error) => error);
    expect([status, failure.error, failure.outcome_unknown]).toEqual([
      503,
      'unreachable',
      undefined,
    ]);
    expect(await lastRecords(1)).toMatchObject([{ result: 'unavailable', reason: 'unreachable' }]);
  });
});

it('shares limits between replicas, and says when to retry; any replica serves any call', async () => {
  const pair = await startStack({ KB_RATE_LIMIT_PER_MINUTE: '60' }, 2);
  onTestFinished(pair.stop);
  await addNotes(pair, {
    tools: { ...NOTES_RULES, add_note: { ...NOTES_RULES.add_note, per_day: 6 } },
  });
  const send = async (token: string, replica: number, tool: string, args = {}) => {
    const endpoint = `${pair.gateways[replica % 2]!.origin}/mcp`;
    return (await (await postRpc(endpoint, token, toolCallRequest(tool, args))).json()).result;
  };

  const [engineer, finance] = [await pair.token('engineer'), await pair.token('finance')];
  const reads = await Promise.all(
    Array.from({ length: 70 }, (_item, index) => send(engineer, index, 'read_notes')),
  );
  const writes = await Promise.all(
    Array.from({ length: 5 }, (_item, index) => send(finance, index, 'add_note', { text: 'a' })),
  );

  expect(reads.filter(({ isError }) => !isError)).toHaveLength(60);
  expect(reads.find(({ isError }) => isError)).toMatchObject({
    content: [
      { text: expect.stringMatching(/limit of 60 calls a minute. Try again in \d+ seconds/) },
    ],
    _meta: {
      'kb-assistant/failure': { result: 'rate_limited', retry_after_seconds: expect.any(Number) },
    },
  });
  expect(writes.flatMap(({ isError, content }) => (isError ? content[0].text : []))).toEqual(
    Array(2).fill(expect.stringMatching(/3 uses of add_note a day. Try again at /)),
  );

  const routes = { 'GET /books/count': { scope: 'notes', groups: 'all', per_minute: 2 } };
  await pair.register('shelf', { endpoint: (await books.serveShelf(pair)).endpoint, routes });
  const count = (replica: number) =>
    fetch(`${pair.gateways[replica]!.origin}/api/shelf/books/count`, {
      headers: { authorization: `Bearer ${finance}` },
    });
  const [first, second] = [await count(0), await count(1)];
  expect([first.status, second.status, second.headers.has('retry-after')]).toEqual([
    200,
    429,
    true,
  ]);
  expect((await second.json()).for_person.zh).toContain('上限');
  expect(await pair.admin('audit/verify', 1)).toMatchObject({ ok: true });
});
