import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { type Stack, startStack } from '../stack/stack.ts';

let stack: Stack;
let token: string;
beforeAll(async () => {
  stack = await startStack();
  await stack.addShipped('kb-server');
  await stack.addShipped('it-ticket-server');
  token = await stack.token('engineer');
});
afterAll(() => stack.stop());

const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', 'constructor', '\ud800'),
);
/** Mostly one of these, so that most inputs get past the first check and meet the later ones. */
const usually = (...values: unknown[]) =>
  fc.oneof(
    { weight: 7, arbitrary: fc.constantFrom(...values) },
    { weight: 1, arbitrary: anything },
  );
const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields, { requiredKeys: [] });

const args = fc.dictionary(
  fc.constantFrom(
    'query',
    'top_k',
    'source_id',
    'page',
    'citations',
    'title',
    'ticket_id',
    '__proto__',
  ),
  anything,
  { maxKeys: 2 },
);
const message = fc.record({
  jsonrpc: usually('2.0'),
  id: usually(1, 'a', undefined),
  method: usually(
    'tools/call',
    'tools/call',
    'tools/call',
    'tools/list',
    'resources/read',
    'prompts/get',
    'completion/complete',
    'initialize',
    'ping',
  ),
  params: fc.oneof(
    { weight: 1, arbitrary: anything },
    {
      weight: 9,
      arbitrary: fc.record({
        name: usually(
          'search_kb',
          'get_doc',
          'verify_citations',
          'get_ticket',
          'create_ticket',
          'triage_ticket',
        ),
        uri: usually('kb://a/meta', 'kb://%/meta'),
        ref: usually({ type: 'ref/prompt', name: 'triage_ticket' }),
        arguments: fc.oneof({ weight: 7, arbitrary: args }, anything),
        _meta: some({
          traceparent: anything,
          progressToken: anything,
          'kb-assistant/conversation': anything,
        }),
      }),
    },
  ),
});
const body = fc.oneof(
  { weight: 12, arbitrary: message.map((value) => JSON.stringify(value)) },
  fc.tuple(message, fc.nat(60)).map(([value, length]) => JSON.stringify(value).slice(0, length)),
  fc.json(),
  fc.uint8Array(),
);
const headers = fc.oneof(
  { weight: 4, arbitrary: fc.constant({}) },
  some({
    'mcp-protocol-version': fc.constantFrom('2026-07-28', '2025-11-25', '1999'),
    'mcp-method': fc.constantFrom('tools/call', 'ping'),
    'mcp-name': fc.constantFrom('search_kb', '=?base64?!?='),
    'content-type': fc.constantFrom('text/plain', 'application/json; charset=utf-7'),
    'content-encoding': fc.constant('gzip'),
  }),
);

const envelope = { jsonrpc: z.literal('2.0'), id: z.union([z.string(), z.number()]).nullish() };
const reply = z.union([
  z.strictObject({ ...envelope, result: z.looseObject({}) }),
  z.strictObject({ ...envelope, error: z.looseObject({ code: z.int(), message: z.string() }) }),
]);

it('gives any input a well-formed reply that blames no fault of its own', async () => {
  let served = 0;
  const property = fc.asyncProperty(body, headers, async (sent, more) => {
    const response = await fetch(`${stack.origin}/mcp`, {
      method: 'POST',
      body: sent,
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...more,
      },
    });
    const text = await response.text();
    expect(response.status).toBeLessThan(500);
    expect(text).not.toMatch(/on our side|no usable answer/);
    if (response.status === 202 && text === '') return;
    if ('result' in reply.parse(JSON.parse(/^data: (.*)$/m.exec(text)?.[1] ?? text))) served++;
  });
  await fc.assert(property, { seed: 9, numRuns: 1000 });

  expect(served).toBeGreaterThan(50);
  expect(await stack.admin('audit/verify')).toMatchObject({ ok: true });
});
