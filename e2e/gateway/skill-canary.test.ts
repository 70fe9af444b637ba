import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectClient, scratchFolder } from '@kb/testkit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { root } from '../demo.ts';
import { type Chat, openChat } from '../load/chat.ts';
import { freePort } from '../stack/process.ts';
import { type Stack, startStack } from '../stack/stack.ts';

// The tests follow one story, in order: a version is refused, released, judged, and another promoted.
const SKILL = 'kb-answering';
const MANIFEST = `skill://${SKILL}/SKILL.md`;
const QUESTION = `/${SKILL} How many days of annual leave do I get?`;
const STABLE_TEXT = readFileSync(join(root, 'skills', SKILL, 'SKILL.md'), 'utf8');
const versionIn = (text: string) => /version: (.+)/.exec(text)![1]!;
const STABLE = versionIn(STABLE_TEXT);
/** One more action, which a stable host cannot know of. */
const NEW_ACTIONS = `${readFileSync(join(root, 'skills', SKILL, 'actions.yaml'), 'utf8')}
  mascot:
    say: { en: The mascot is a lark., zh: 吉祥物是云雀。 }
    examples: { en: [Name the mascot, mascot please, Which bird is our mascot?] }
`;
const people = (group: string) => Array.from({ length: 12 }, (_item, n) => `${group}${n}`);
const [PILOTS, STAFF] = [people('pilots'), people('staff')];
const soon = { timeout: 30_000, interval: 200 };

const canaries = scratchFolder();
let stack: Stack;
beforeAll(async () => {
  const accounts = [...PILOTS, ...STAFF, 'admin'].map((id) => ({
    id,
    name: id,
    groups: [id.replace(/\d+$/, '')],
  }));
  const port = await freePort();
  stack = await startStack(
    {
      KB_ACCOUNTS_FILE: join(scratchFolder({ accounts: JSON.stringify({ accounts }) }), 'accounts'),
      KB_ASSISTANT_URL: `http://127.0.0.1:${port}`,
      KB_CANARY_SKILLS_DIR: canaries,
    },
    2,
  );
  const KB_DOCS_DIR = scratchFolder({
    'leave.md': '# Annual leave\n\nYou get 15 days of annual leave a year.',
  });
  await Promise.all([
    stack.launch('assistant', { PORT: String(port) }),
    stack.addShipped('kb-server', { KB_DOCS_DIR, KB_RERANKER: 'off', KB_RERANKER_ENGLISH: 'off' }),
  ]);
});
afterAll(() => stack.stop());

const canary = (...args: string[]) => stack.cli('canary', ...args, '--as', 'admin');
const release = async () => (await stack.admin('canary')).releases[0];
const recordsOf = async (person: string) => (await stack.admin(`audit?person=${person}`)).records;

/** Puts a second version where the gateway looks for it. */
function deploy(version: string, edit = (text: string) => text, actions = NEW_ACTIONS) {
  const folder = join(canaries, SKILL);
  cpSync(join(root, 'skills', SKILL), folder, { recursive: true });
  mkdirSync(join(folder, 'references'), { recursive: true });
  writeFileSync(join(folder, 'references/new.md'), `Only in ${version}`);
  writeFileSync(join(folder, 'actions.yaml'), actions);
  const text = STABLE_TEXT.replace(`version: ${STABLE}`, `version: ${version}`);
  writeFileSync(join(folder, 'SKILL.md'), edit(text.replace('description: ', '$&NEW ')));
}

async function read(person: string, uri: string, origin = stack.origin) {
  const client = await connectClient(`${origin}/mcp`, await stack.token(person));
  const { contents } = await client.readResource({ uri }).finally(() => client.close());
  return z.object({ text: z.string() }).parse(contents[0]).text;
}
const versionFor = async (person: string, origin?: string) =>
  versionIn(await read(person, MANIFEST, origin));

const chats = new Map<string, Chat>();
async function chatOf(person: string) {
  if (!chats.has(person)) chats.set(person, await openChat(stack.origin, person));
  return chats.get(person)!;
}
const send = async (person: string, id: string, question: string) =>
  (await chatOf(person))('PUT', `/app/conversations/${id}/turns/${id}`, { question });
async function askAndRate(person: string, rating: 'up' | 'down') {
  const [chat, id] = [await chatOf(person), randomUUID()];
  await send(person, id, QUESTION);
  expect((await chat('PUT', `/app/turns/${id}/feedback`, { rating })).status).toBe(204);
}

it('refuses a missing or broken second version with its reason, and still serves stable', async () => {
  const refusal = async () => {
    const response = await fetch(`${stack.origin}/api/gateway/canary/${SKILL}/start`, {
      method: 'POST',
      headers: { authorization: `Bearer ${await stack.token('admin')}` },
    });
    return (await response.json()).error_description;
  };
  expect(await refusal()).toContain(`has no ${join(canaries, SKILL, 'SKILL.md')}`);
  for (const [version, from, to, why] of [
    [STABLE, '', '', 'is the stable version'],
    ['the best one', '', '', 'needs a metadata.version'],
    ['9.0.0', '---', '', 'must begin with'],
    ['9.0.0', `name: ${SKILL}`, 'name: other', 'must match'],
    ['9.0.0', 'allowed-tools: ', '$&serch_kb ', 'serch_kb'],
  ] as const) {
    deploy(version, (text) => text.replace(from, to));
    expect(await refusal()).toContain(why);
  }
  deploy('9.0.0', undefined, 'actions: [');
  expect(await refusal()).toContain('is not valid');
  rmSync(join(canaries, SKILL, 'actions.yaml'));
  expect(await refusal()).toContain('has no actions.yaml');
  const many = Array.from({ length: 1500 }, (_item, n) => `mascot ${n}`).join(', ');
  deploy('9.0.0', undefined, NEW_ACTIONS.replace('mascot please', many));
  expect(await refusal()).toMatch(/would have \d+ examples/);

  expect([await release(), await versionFor('pilots0')]).toEqual([undefined, STABLE]);
});

it('keeps each person on one side, on every replica and on one that starts later', async () => {
  deploy('9.0.0');
  await canary('start', SKILL, '--groups', 'pilots', '--percent', '50');
  rmSync(join(canaries, SKILL), { recursive: true });
  const sidesOn = (origin: string) =>
    Promise.all(['pilots0', ...STAFF].map((person) => versionFor(person, origin)));

  const sides = await sidesOn(stack.origin);
  expect([sides[0], new Set(sides.slice(1))]).toEqual(['9.0.0', new Set([STABLE, '9.0.0'])]);
  await expect.poll(() => sidesOn(stack.gateways[1]!.origin), soon).toEqual(sides);
  const later = await stack.launch('gateway');
  expect(await sidesOn(later.origin)).toEqual(sides);
  await later.kill('SIGKILL');

  deploy('9.0.0', (text) => `${text}\nAn edit.`);
  expect((await canary('start', SKILL)).stderr).toContain('released before, with other files');
  deploy('9.0.0');
  await canary('start', SKILL, '--groups', 'pilots', '--auto', '--percent', '0');
});

it('serves the whole folder over MCP, in the chat and in ask, and names it in the audit log', async () => {
  const added = `skill://${SKILL}/references/new.md`;
  expect(await read('pilots1', added)).toBe('Only in 9.0.0');
  await expect(read('staff1', added)).rejects.toThrow(added);

  for (const [person, version, side] of [
    ['pilots1', '9.0.0', 'canary'],
    ['staff1', STABLE, 'stable'],
  ] as const) {
    const client = await connectClient(`${stack.origin}/mcp`, await stack.token(person));
    const listed = await client.request({ method: 'skills/list' }, z.looseObject({}));
    await client.close();
    const { text } = await send(person, randomUUID(), 'Which bird is our mascot?');
    const isNew = side === 'canary';
    expect([JSON.stringify(listed).includes('NEW '), text.includes('a lark')]).toEqual([
      isNew,
      isNew,
    ]);

    await read(person, MANIFEST);
    expect((await stack.cli('ask', QUESTION, '--as', person)).stdout).toContain('15 days');
    const skill = { name: SKILL, version, release: side };
    const records = await recordsOf(person);
    for (const record of [
      { tool: MANIFEST },
      { tool: 'search_kb' },
      { arguments: { outcome: 'answered' } },
    ])
      expect(records).toContainEqual(expect.objectContaining({ ...record, skill }));
  }
});

it("stores none of a client's own words as a Skill or a version", async () => {
  const client = await connectClient(`${stack.origin}/mcp`, await stack.token('staff2'));
  const recorded: unknown[] = [];
  for (const claim of [
    { name: 'my words' },
    { name: SKILL, version: 'my words' },
    { name: SKILL, version: '9.0.0' },
    7,
  ]) {
    const _meta = { 'kb-assistant/skill': claim };
    await client.callTool({ name: 'search_kb', arguments: { query: 'leave' }, _meta });
    recorded.push((await recordsOf('staff2'))[0].skill);
  }
  await client.close();

  expect(recorded).toEqual([
    undefined,
    { name: SKILL, version: null },
    { name: SKILL, version: '9.0.0' },
    undefined,
  ]);
});

it(
  'hides the ratings of a few, and rolls back by itself when many are bad',
  { timeout: 120_000 },
  async () => {
    await Promise.all(STAFF.map((person) => askAndRate(person, 'up')));
    await Promise.all(PILOTS.slice(0, 2).map((person) => askAndRate(person, 'down')));
    const running = await release();
    const ratings = { up: 0, down: 0 };
    expect(running).not.toHaveProperty('secret');
    expect(running.judgement).toMatchObject({
      stable: { replies: 14, answered: 13, errors: 0, ratings },
      canary: { replies: 4, answered: 3, errors: 0, ratings },
    });
    expect((await canary('status', SKILL)).stdout).toMatch(/canary +4 +75% +0 +\d+ +0 +-/);

    await Promise.all(PILOTS.slice(2).map((person) => askAndRate(person, 'down')));
    await expect.poll(release, soon).toMatchObject({
      phase: 'rolled_back',
      reason: "100% of its ratings were bad, against 0% of stable's",
    });
    expect(await versionFor('pilots0')).toBe(STABLE);
  },
);

it('gives everyone a promoted version, until another is deployed as stable', async () => {
  deploy('9.1.0');
  await canary('start', SKILL);
  expect((await canary('promote', SKILL)).stdout).toContain('9.1.0 was promoted');
  expect(await versionFor('staff0')).toBe('9.1.0');

  deploy('9.2.0');
  const deployed = await stack.launch('gateway', { KB_SKILLS_DIR: canaries });
  expect(await versionFor('staff0', deployed.origin)).toBe('9.2.0');
});
