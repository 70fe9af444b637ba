import { expect, it, onTestFinished } from 'vitest';
import { callOverHttp } from '../load/caller.ts';
import { addNotes } from '../stack/notes-server.ts';
import { serveShelf, SHELF_RULES } from '../stack/shelf-server.ts';
import { startStack } from '../stack/stack.ts';

it('turns away calls past the limit with a retry time, and serves them once there is room', async () => {
  const stack = await startStack({ KB_MAX_CALLS_IN_FLIGHT: '3' });
  onTestFinished(stack.stop);
  const { notes } = await addNotes(stack);
  const token = await stack.token('engineer');
  const call = (tool: string, args = {}) =>
    callOverHttp(`${stack.origin}/mcp`, tool, args, { token });
  await call('read_notes');
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  notes.onRead = () => held;
  const admitted = [1, 2, 3].map(() => call('read_notes'));
  await expect.poll(() => notes.callers.length, { timeout: 30_000 }).toBe(4);

  const turnedAway = [await call('read_notes'), await call('add_note', { text: 'early' })];
  release();

  for (const answer of turnedAway) {
    expect(answer).toMatchObject({ reason: 'overloaded', retryAfterSeconds: 2 });
    expect(answer.text).not.toContain('unknown');
  }
  expect((await Promise.all(admitted)).filter(({ data }) => data)).toHaveLength(3);
  await call('add_note', { text: 'later' });
  expect(notes.written).toEqual([{ text: 'later' }]);
  const { records } = await stack.admin('audit?result=unavailable');
  expect(records).toMatchObject([{ reason: 'overloaded' }, { reason: 'overloaded' }]);

  // A server's routes have the same limit.
  const shelf = await serveShelf(stack);
  await stack.register('shelf', { endpoint: shelf.endpoint, routes: SHELF_RULES });
  const send = (method: string, path: string, body: string) =>
    fetch(`${stack.origin}/api/shelf/${path}`, {
      method,
      headers: { authorization: `Bearer ${token}` },
      body,
    });
  await send('PUT', 'books/atlas?name=atlas', 'text');
  const lend = () => send('POST', 'loans', '{"book": "atlas", "days": 1}');
  const waiting: (() => void)[] = [];
  shelf.onLend = () => new Promise<void>((resolve) => waiting.push(resolve));
  const loans = [lend(), lend(), lend()];
  await expect.poll(() => waiting.length, { timeout: 30_000 }).toBe(3);

  const fourth = await lend();
  for (const resume of waiting) resume();
  await Promise.all(loans);
  expect([fourth.status, fourth.headers.get('retry-after')]).toEqual([503, '2']);
  expect(await fourth.json()).toEqual({
    error: 'overloaded',
    error_description: expect.any(String),
  });
});
