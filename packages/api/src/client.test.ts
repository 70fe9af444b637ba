import { expect, it } from 'vitest';
import { z } from 'zod';
import { pathOf, readReply, requestFor } from './client.ts';
import { defineContract } from './contract.ts';

const upload = defineContract({
  server: 'rooms',
  method: 'PUT',
  path: '/plans/:room',
  params: z.object({ room: z.string() }),
  query: z.object({ name: z.string().optional(), replace: z.stringbool().default(false) }),
  body: 'bytes',
  maxBodyBytes: 4,
  reply: z.object({ saved: z.boolean() }),
});

it("keeps a person's text as text in a path and a query", () => {
  const input = { params: { room: '../a?b#' }, query: { name: '&x=年', replace: true } };
  expect(pathOf(upload, input)).toBe(
    '/api/rooms/plans/..%2Fa%3Fb%23?name=%26x%3D%E5%B9%B4&replace=true',
  );
  expect(pathOf(upload, { params: { room: 'a' }, query: { name: undefined } })).toBe(
    '/api/rooms/plans/a',
  );
});

it.each(['', '.', '..'])('refuses "%s" in a path, where it would lead to another route', (room) => {
  expect(() => pathOf(upload, { params: { room } })).toThrow('cannot be used as room');
});

it('refuses a body past the limit, counted in bytes, before it is sent', () => {
  const send = (text: string) =>
    requestFor(upload, { params: { room: 'a' }, body: new Blob([text]) });
  expect(send('four').body?.size).toBe(4);
  expect(() => send('年假')).toThrow(expect.objectContaining({ status: 413 }));
});

it.each([
  [409, '{"error":"conflict","values":{"by":"Mei"}}', { error: 'conflict', values: { by: 'Mei' } }],
  [413, '<h1>Request Entity Too Large</h1>', { error: 'too_large' }],
  [502, '<h1>Bad Gateway</h1>', { error: 'server_error' }],
  [200, '{"saved":"yes"}', { error: 'bad_response' }],
])('throws a code for status %i with %s', async (status, body, failure) => {
  await expect(readReply(upload, new Response(body, { status }))).rejects.toMatchObject({
    failure,
  });
});
