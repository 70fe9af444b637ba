import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Demo, startDemo } from './demo.ts';
import { type Chat, openChat } from './load/chat.ts';

// The tests follow one story, in order: three people ask, one rates, exports and is erased.
const CALLS_PER_MINUTE = 15;
const ASKERS = ['engineer', 'engineer2', 'finance'];
let demo: Demo;
const chats: Record<string, Chat> = {};
beforeAll(async () => {
  demo = await startDemo({
    docs: scratchFolder({
      'leave.md': '# Annual leave\n\nYou get 15 days of annual leave a year.',
      'bands.md':
        '---\nreaders: [engineering, finance]\n---\n# Bonus bands\n\nThe top bonus band is 20 percent.',
    }),
    env: { KB_RATE_LIMIT_PER_MINUTE: String(CALLS_PER_MINUTE) },
  });
  for (const account of [...ASKERS, 'it', 'admin'])
    chats[account] = await openChat(demo.origin, account);
});
afterAll(() => demo.stop());

const read = async (account: string, path: string) =>
  JSON.parse((await chats[account]!('GET', path)).text);
const cliJson = async (...args: string[]) => JSON.parse((await demo.cli(...args, '--json')).stdout);
const filesOf = (prefix: string) =>
  readdirSync(demo.dataFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.startsWith(prefix))
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join();

async function ask(account: string, question: string) {
  const id = randomUUID();
  const { text } = await chats[account]!('PUT', `/app/conversations/${id}/turns/${id}`, {
    question,
  });
  return JSON.parse(text.trim().split('\n').at(-1)!).turn;
}

it('shows an admin a rating with its document and masked comment, and records nothing of it', async () => {
  const rated: string[] = [];
  for (const question of [
    'How many days of annual leave do I get?',
    'What is the top bonus band?',
  ]) {
    const turns = await Promise.all(ASKERS.map((account) => ask(account, question)));
    rated.push(turns[0].id);
  }
  const recordsOfRater = async () =>
    (await read('admin', '/app/console/api/gateway/audit?person=engineer')).records;
  const before = await recordsOfRater();
  for (const [at, turn] of rated.entries()) {
    const comment = `Wrong (${at}). Call 138 0013 8000`;
    await chats.engineer!('PUT', `/app/turns/${turn}/feedback`, { rating: 'down', comment });
  }

  const { feedback } = await read('admin', '/app/console/quality');
  const [week, source_id] = [expect.stringMatching(/^[\d-]{10}$/), expect.any(String)];
  expect(feedback.toSorted((a, b) => a.comment.localeCompare(b.comment))).toEqual([
    {
      week,
      rating: 'down',
      comment: 'Wrong (0). Call [number]',
      document: { source_id, title: 'Annual leave', path: 'leave.md' },
    },
    { week, rating: 'down', comment: 'Wrong (1). Call [number]', document: { source_id } },
  ]);
  expect(before).not.toEqual([]);
  expect(await recordsOfRater()).toEqual(before);
  expect(filesOf('')).not.toContain('0013 8000');
  expect(await read('engineer', `/app/conversations/${rated[0]}`)).toMatchObject([
    { rating: 'down' },
  ]);
});

it('gives a person their own data, and an admin nobody else’s', async () => {
  for (const [at, account] of ASKERS.entries())
    await ask(
      account,
      `Is there a sabbatical scheme${at === 0 ? ' for Mei Tan, who has lupus' : ''}?`,
    );
  expect((await cliJson('gaps', '--as', 'hr')).gaps).toMatchObject([
    { question: 'Is there a sabbatical scheme?', also_asked_as: [], people: 3 },
  ]);

  const exported = await cliJson('accounts', 'export', '--as', 'engineer');
  expect(exported).toMatchObject({
    account: { id: 'engineer' },
    history: { length: 3 },
    ratings: { length: 2 },
    gap_questions: expect.arrayContaining([
      { question: expect.stringContaining('lupus'), day: expect.any(String) },
    ]),
  });
  expect(await read('engineer', '/app/export')).toEqual({
    ...exported,
    exported_at: expect.any(String),
  });
  expect(await demo.cli('accounts', 'export', 'engineer', '--as', 'admin')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('only your own'),
  });
  // Not even the page's own token gets the history through the gateway: only the command line's.
  expect((await chats.engineer!('GET', '/app/console/api/assistant/my-history')).status).toBe(403);
});

it("erases a leaver's history, ratings and gap questions, for an admin only", async () => {
  const headers = { authorization: `Bearer ${await demo.token('hr')}` };
  // Not even an admin's page can erase a history or change an account. Their command line can.
  for (const path of ['assistant/history', 'identity/blocks', 'IDENTITY/blocks'])
    expect((await chats.admin!('DELETE', `/app/api/${path}/engineer`)).status).toBe(404);
  for (const path of ['assistant/history', 'kb-server/askers']) {
    const refused = await fetch(`${demo.origin}/api/${path}/engineer`, {
      method: 'DELETE',
      headers,
    });
    expect(refused.status).toBe(403);
  }

  expect(await cliJson('accounts', 'erase', 'engineer', '--as', 'admin')).toMatchObject({
    id: 'engineer',
    removed: { conversations: 3, turns: 3, ratings: 2 },
  });

  expect(await read('engineer', '/app/export')).toMatchObject({
    history: [],
    ratings: [],
    gap_questions: [],
  });
  expect(await read('finance', '/app/conversations')).toHaveLength(3);
  expect((await read('admin', '/app/console/quality')).feedback).toEqual([]);
  expect((await cliJson('gaps', '--as', 'hr')).gaps).toEqual([]);
  expect(filesOf('assistant.db') + filesOf('kb-server.db')).not.toContain('lupus');
  const { records } = await read('admin', '/app/console/api/gateway/audit?person=admin&result=ok');
  expect(records.map((record) => [record.tool, record.arguments])).toEqual(
    expect.arrayContaining([
      ['DELETE /api/assistant/history/engineer', {}],
      ['DELETE /api/kb-server/askers/*', { path: '/kb-server/askers/engineer' }],
    ]),
  );
});

it('stores nothing of a question that is over the rate limit', async () => {
  const questions = Array.from({ length: 2 * CALLS_PER_MINUTE }, (_, at) =>
    at % 2 ? `Where is locker x${at}y?` : `Show my payslip x${at}y`,
  );
  const turns = [await ask('it', 'How much annual leave do I get?')];
  turns.push(...(await Promise.all(questions.map((question) => ask('it', question)))));
  const refused = turns.filter(({ failure }) => failure?.error === 'rate_limited');

  // A question takes one call to be routed, and at least one more to be answered.
  expect(refused.length).toBeGreaterThanOrEqual(CALLS_PER_MINUTE);
  expect(turns[0].failure).toBeUndefined();
  expect(await read('it', '/app/conversations')).toHaveLength(turns.length - refused.length);
  const stored = filesOf('assistant.db') + filesOf('kb-server.db');
  expect(refused.filter(({ question }) => stored.includes(question))).toEqual([]);
});
