import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { postRpc, scratchFolder, toolCallRequest } from '@kb/testkit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import {
  addNotes,
  NOTES_RULES,
  type RunningNotes,
  serveNotes,
  type Variant,
} from '../stack/notes-server.ts';
import { type Stack, startStack } from '../stack/stack.ts';

let stack: Stack;
let stable: RunningNotes;
let tokens: string[];
const slowly = { timeout: 50_000, interval: 200 };

beforeAll(async () => {
  const staff = Array.from({ length: 60 }, (_item, index) => ({
    id: `person${index}`,
    name: `Person ${index}`,
    groups: ['staff'],
  }));
  const KB_ACCOUNTS_FILE = join(scratchFolder(), 'accounts.yaml');
  writeFileSync(
    KB_ACCOUNTS_FILE,
    JSON.stringify({
      accounts: [...staff, ...['admin', 'it'].map((id) => ({ id, name: id, groups: [id] }))],
    }),
  );
  stack = await startStack({ KB_ACCOUNTS_FILE }, 2);
  stable = await addNotes(stack);
  tokens = await Promise.all(staff.map(({ id }) => stack.token(id)));
});
afterAll(() => stack.stop());

const canary = (...args: string[]) => stack.cli('canary', ...args, '--as', 'admin');
const automatic = () =>
  canary('start', 'notes', '--auto', '--wait', '--min-calls', '20', '--step-seconds', '1');

/** Unless a test is about latency, its budget is one that a busy machine cannot use up. */
async function deploy(variant: Variant, { pin = true, version = '1.0.0', p95_ms = 60_000 } = {}) {
  const running = await serveNotes(stack, variant);
  const settings = {
    endpoint: running.endpoint,
    smoke: [{ tool: 'read_notes' }],
    checks: { tool: 'read_notes', list: 'checks', passed: 'ok' },
  };
  await stack.register(
    'notes',
    {
      endpoint: stable.endpoint,
      tools: NOTES_RULES,
      canary: settings,
      version,
      targets: { p95_ms, availability: 0.99 },
    },
    pin ? { [variant.version!]: running.tools } : {},
  );
  return running;
}

/** The version that answers each person, on one replica. A failed call gives undefined. */
async function versionsOn(replica: number): Promise<(string | undefined)[]> {
  const replies = tokens.map((token) =>
    postRpc(`${stack.gateways[replica]!.origin}/mcp`, token, toolCallRequest('read_notes')).then(
      (response) => response.json(),
    ),
  );
  return (await Promise.all(replies)).map(({ result }) => result.structuredContent?.version);
}

async function underLoad<T>(work: () => Promise<T>) {
  const seen: (string | undefined)[] = [];
  let isDone = false;
  const outcome = work().finally(() => (isDone = true));
  for (let round = 0; !isDone; await sleep(100)) seen.push(...(await versionsOn(round++ % 2)));
  return { outcome: await outcome, seen };
}

it.each([
  [
    'a breaking change',
    { version: '2.0.0', readInput: { folder: z.string() } },
    true,
    'breaking changes',
  ],
  [
    'an unreviewed description',
    { version: '1.0.1', readDescription: 'New words.' },
    false,
    'differs from the tool lock',
  ],
])('refuses a canary with %s', async (_what, variant, pin, words) => {
  await deploy(variant, { pin });

  expect(await canary('start', 'notes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(words),
  });
});

it('gives no traffic to a canary that fails its smoke test', async () => {
  (await deploy({ version: '1.0.2' })).notes.onRead = () => Promise.reject(new Error('broken'));

  expect(await canary('start', 'notes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('failed in the smoke test'),
  });
  expect((await stack.call('it', 'read_notes')).data.version).toBe('1.0.0');
});

it('starts with the group it, keeps each person on one side, and rolls back on every replica', async () => {
  await deploy({ version: '1.1.0', readDescription: 'Reviewed new words.' });
  const onCanary = async (replica: number) =>
    (await versionsOn(replica)).flatMap((version, person) => (version === '1.1.0' ? person : []));

  await canary('start', 'notes');
  await expect
    .poll(async () => (await stack.call('it', 'read_notes', {}, 1)).data.version, slowly)
    .toBe('1.1.0');
  expect(await onCanary(0)).toEqual([]);

  await canary('start', 'notes', '--percent', '25');
  const quarter = await onCanary(0);
  await expect.poll(() => onCanary(1), slowly).toEqual(quarter);
  await canary('start', 'notes', '--percent', '60');
  const more = await onCanary(0);
  expect(more).toEqual(expect.arrayContaining(quarter));
  expect([quarter.length > 5, more.length > quarter.length, more.length < 50]).toEqual([
    true,
    true,
    true,
  ]);
  expect((await canary('status')).stdout).toMatch(
    /takes 60% of people[^]*stable +\d+[^]*canary +\d+/,
  );

  await canary('rollback', 'notes');
  await expect.poll(() => onCanary(1), slowly).toEqual([]);
});

it.each([
  [
    'broken',
    '1.2.0',
    { onRead: () => Promise.reject(new Error('broken')) },
    'success must stay above 98%',
  ],
  ['slow', '1.3.0', { onRead: () => sleep(3000) }, 'calls took over'],
  ['wrong', '1.4.0', { checksPass: false }, 'checks failed'],
])(
  'rolls a %s version back by itself, and alerts',
  { timeout: 120_000 },
  async (what, version, fault, words) => {
    const { notes } = await deploy({ version }, what === 'slow' ? { p95_ms: 1000 } : {});
    notes.onRead = () => void Object.assign(notes, fault);

    const { outcome } = await underLoad(automatic);

    expect(outcome).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(new RegExp(`rolled back: .*${words}`)),
    });
    expect(new Set(await versionsOn(0))).toEqual(new Set(['1.0.0']));
    expect((await stack.admin('alerts')).alerts).toContainEqual(
      expect.objectContaining({ kind: 'canary_rolled_back', version }),
    );
  },
);

it(
  'steps a good version up to promotion with no failed call, and ends when the registry names it',
  { timeout: 120_000 },
  async () => {
    await deploy({ version: '1.5.0' });

    const { outcome, seen } = await underLoad(automatic);

    expect(outcome).toMatchObject({ code: 0, stdout: expect.stringContaining('was promoted') });
    expect(new Set(seen)).toEqual(new Set(['1.0.0', '1.5.0']));
    const steps = (await stack.admin('audit?server=gateway&limit=1000')).records.filter(
      ({ method, arguments: args }) => method === 'canary' && args.version === '1.5.0',
    );
    expect(steps.map(({ tool }) => tool)).toEqual(['promote', 'step to 100%', 'step to 50%']);
    expect((await canary('start', 'notes')).stderr).toContain('Deploy it as stable');

    stable = await serveNotes(stack, { version: '1.5.0' });
    await deploy({ version: '1.6.0' }, { version: '1.5.0' });
    await stack.call('it', 'read_notes');
    expect([stable.notes.callers.length, (await canary('status')).stdout]).toEqual([
      1,
      'notes 1.5.0 is now the stable version.\n',
    ]);
  },
);
