import { setTimeout as sleep } from 'node:timers/promises';
import { postRpc, requireOrSkip, toolCallRequest } from '@kb/testkit';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { demoToken, runCli } from '../demo.ts';
import { hasImages, NO_IMAGES } from './compose.ts';
import { underLoad } from './load.ts';
import { onCompose } from './on-compose.ts';
import { onKubernetes } from './on-kubernetes.ts';
import type { Platform } from './platform.ts';
import { version } from './program.ts';

// The same drill runs on Compose, and from "npm run kind:canary" on the cluster that this names.
const cluster = process.env.KB_DRILL_CONTEXT;
let starting: Promise<Platform> | undefined;
let platform: Platform;

beforeEach(async (context) => {
  requireOrSkip(context, cluster ?? hasImages, NO_IMAGES);
  platform = await (starting ??= cluster ? onKubernetes(cluster) : onCompose());
});
afterAll(() => platform?.stop());

const admin = (...args: string[]) => runCli([...args, '--url', platform.origin, '--as', 'admin']);
const release = () =>
  admin(
    'canary',
    'start',
    'kb-server',
    '--auto',
    '--wait',
    '--min-calls',
    '40',
    '--step-seconds',
    '3',
  );

async function audit(...filter: string[]) {
  const { stdout } = await admin('audit', 'export', ...filter);
  return stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}

test('a rolling restart of every service fails no call', async ({ annotate }) => {
  const { calls, failures, seconds } = await underLoad(platform.origin, platform.restartInTurn);

  expect(failures).toEqual([]);
  expect(calls).toBeGreaterThan(50);
  await annotate(`${calls} calls in ${seconds.toFixed(0)} s`);
});

test.for([
  ['broken', 'success must stay above 98%'],
  ['slow', 'calls took over'],
] as const)('a %s version is rolled back within a minute', async ([fault, why], { annotate }) => {
  await platform.deployCanary(fault);

  const { outcome, seconds, failures } = await underLoad(platform.origin, release);

  expect(outcome).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(`rolled back: .*${why}`),
  });
  expect(seconds).toBeLessThan(60);
  await annotate(
    `${seconds.toFixed(0)} s, ${failures.length} failed calls: ${outcome.stdout.trim()}`,
  );

  // By now every replica must have followed.
  await sleep(5000);
  const since = new Date().toISOString();
  const after = await underLoad(platform.origin, () => sleep(1000));
  const calls = await audit('--server', 'kb-server', '--since', since);
  expect(after.failures).toEqual([]);
  expect(new Set(calls.map((call) => call.release))).toEqual(new Set([undefined]));
});

test('a good version steps up and is promoted with no failed call', async ({ annotate }) => {
  await platform.deployCanary('none');
  const since = new Date().toISOString();

  const { outcome, calls, failures, seconds } = await underLoad(platform.origin, release);

  expect(outcome).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`${version}-drill was promoted`),
  });
  expect(failures).toEqual([]);
  const records = await audit('--since', since);
  expect(records.filter(({ method }) => method === 'canary').map(({ tool }) => tool)).toEqual([
    'step to 50%',
    'step to 100%',
    'promote',
  ]);
  expect(records).toContainEqual(
    expect.objectContaining({ release: 'canary', checks: { passed: 2, total: 2 } }),
  );
  await annotate(`${calls} calls in ${seconds.toFixed(0)} s`);
});

test('ten calls of one approved write, spread over the replicas, file one ticket', async () => {
  const token = await demoToken(platform.origin, 'engineer');
  const ticket = { title: 'Two of everything', description: 'And one ticket.', dry_run: false };
  async function create() {
    const answer = await postRpc(
      `${platform.origin}/mcp`,
      token,
      toolCallRequest('create_ticket', ticket),
    );
    return (await answer.json()).result.structuredContent;
  }
  await runCli([
    'approve',
    (await create()).approval_url,
    '--url',
    platform.origin,
    '--as',
    'engineer',
  ]);
  const results = await Promise.all(Array.from({ length: 10 }, create));

  expect(results.filter(({ status }) => status === 'created')).toHaveLength(1);
  expect(new Set(results.map((result) => result.ticket.id)).size).toBe(1);
});

test('the audit log of all that is one unbroken chain', async () => {
  expect(await admin('audit', 'verify')).toMatchObject({ code: 0 });
});
