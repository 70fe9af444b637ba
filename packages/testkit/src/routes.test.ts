import { defineContract, MEGABYTE } from '@kb/api';
import { defineRoute, defineServer } from '@kb/server-kit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { startTestServer, type TestServer } from './test-server.ts';

// These test server-kit's route pipeline. They are here because server-kit cannot import this package.
const route = { server: 'rooms', method: 'POST', reply: z.object({ done: z.boolean() }) } as const;
const scope = 'rooms';
let wasAborted = false;
const routes = [
  defineRoute(defineContract({ ...route, path: '/notes', body: z.object({ text: z.string() }) }), {
    scope,
    serve: ({ body }) => JSON.parse(body.text),
  }),
  defineRoute(defineContract({ ...route, path: '/slow' }), {
    scope,
    deadlineMs: 1,
    serve: (_request, { signal }) =>
      new Promise(() => signal.addEventListener('abort', () => (wasAborted = true))),
  }),
  defineRoute(
    defineContract({ ...route, path: '/plans', body: 'bytes', maxBodyBytes: 32 * MEGABYTE }),
    {
      scope,
      serve: () => ({ done: true }),
    },
  ),
];

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer(
    defineServer({
      name: 'rooms',
      version: '1.0.0',
      summary: 'rooms, for tests',
      sensitivity: 'normal',
      settings: {},
      open: () => ({ deps: {}, routes }),
      tools: [],
    }),
  );
});
afterAll(() => server.stop());

async function post(path: string, body?: RequestInit['body']) {
  const headers = { authorization: `Bearer ${await server.token()}` };
  const init = { method: 'POST', headers, body, duplex: 'half' } as const;
  const response = await fetch(`${server.origin}/api${path}`, init);
  return { status: response.status, ...(await response.json()) };
}

it.each([
  ['{"text":', 'bad_json', 'not JSON'],
  [new Uint8Array([0x22, 0xc4, 0xea, 0x22]), 'bad_json', 'UTF-8'],
  ['{"text":"a\\u0000"}', 'bad_input', 'NUL'],
  ['{"text":"a","txet":"b"}', 'bad_input', 'txet'],
  ['['.repeat(50_000) + ']'.repeat(50_000), 'bad_input', 'nests deeper'],
  ['null', 'bad_input', 'expected object'],
])('names what is wrong with body %#', async (body, error, cause) => {
  expect(await post('/notes', body)).toMatchObject({
    status: 400,
    error,
    error_description: expect.stringContaining(cause),
  });
});

it("takes a reply that breaks its schema for the server's own fault, and sends none of it", async () => {
  const answer = await post('/notes', JSON.stringify({ text: '{"done":"inner-detail"}' }));
  expect(answer).toMatchObject({ status: 500, error: 'internal' });
  expect(JSON.stringify(answer) + server.logs.join()).not.toContain('inner-detail');
});

it('gives up at the deadline, and counts that under the route', async () => {
  expect(await post('/slow')).toMatchObject({
    status: 504,
    error: 'deadline',
    outcome_unknown: true,
  });
  expect(wasAborted).toBe(true);
  expect(await server.metrics.registry.metrics()).toContain(
    'kb_calls_total{server="rooms",tool="POST /slow",result="unavailable"',
  );
});

it('refuses a body of no stated length once it passes the limit', async () => {
  const stream = new Blob([new Uint8Array(MEGABYTE + 1)]).stream();
  expect(await post('/notes', stream)).toMatchObject({ status: 413, values: { max_mb: 1 } });
});

it('gives back the memory of each upload, so that more than it can hold may follow each other', async () => {
  const plan = new Uint8Array(32 * MEGABYTE);
  for (let sent = 0; sent < 5; sent++)
    expect(await post('/plans', plan)).toEqual({ status: 200, done: true });
});
