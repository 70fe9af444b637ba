import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calls, says, scratchFolder, startScriptedModel } from '@kb/testkit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Demo, runCli, startDemo } from './demo.ts';

let demo: Demo;
beforeAll(async () => {
  demo = await startDemo({
    docs: scratchFolder({ 'leave.md': '# Leave\n\nYou get 15 days of annual leave a year.' }),
  });
});
afterAll(() => demo.stop());

const found = async (account: string, query: string) =>
  (await demo.call(account, 'search_kb', { query })).data.hits.map(({ path }) => path);

it('ingests a folder, then says what changed in it', async () => {
  const folder = scratchFolder({
    'a.md': 'The otter rule.',
    'b.csv': 'Bird,Count\nheron,3',
    'clip.mp4': 'x',
    'hr/.access.yaml': 'readers: [hr]',
    'hr/2026/pay.txt': 'The walrus bonus.',
  });
  const ingest = (path: string, ...flags: string[]) =>
    demo.cli('ingest', path, '--source', 'policies', ...flags);
  expect(await ingest(folder, '--as', 'engineer')).toMatchObject({ code: 1, stdout: '' });
  expect(await ingest(folder, '--as', 'admin')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('of 4'),
    stdout: expect.stringMatching(
      /skipped +clip.mp4: A .mp4 file is not read.*\npolicies: 3 added, 0 changed, 0 unchanged, 0 removed, 1 skipped/,
    ),
  });
  expect([await found('admin', 'walrus'), await found('hr', 'walrus')]).toEqual([
    [],
    ['hr/2026/pay.txt'],
  ]);

  writeFileSync(join(folder, 'a.md'), 'The badger rule.');
  rmSync(join(folder, 'b.csv'));
  const again = await ingest(folder, '--as', 'service', '--prune', '--json');
  expect(JSON.parse(again.stdout)).toMatchObject({
    added: 0,
    changed: 1,
    unchanged: 1,
    removed: 1,
  });
  expect(await found('engineer', 'otter heron badger')).toEqual(['a.md']);

  const single = await ingest(join(folder, 'hr/2026/pay.txt'), '--as', 'admin', '--json');
  expect(JSON.parse(single.stdout)).toMatchObject({ added: 1 });
  // The two copies take one place among the hits.
  expect([await found('engineer', 'walrus'), (await found('hr', 'walrus')).length]).toEqual([
    [],
    1,
  ]);
});

it('keeps the readers that ingest was given or found, until someone lifts them', async () => {
  const folder = scratchFolder({
    '.access.yaml': 'readers: all',
    'plan.md': 'The gibbon plan.',
    'board/.access.yaml': 'readers: [finance]',
    'board/minutes.md': 'The lemur minutes.',
  });
  const admin = async (...words: string[]) => (await demo.cli(...words, '--as', 'admin')).stdout;
  const ingest = (...flags: string[]) => admin('ingest', folder, '--source', 'plans', ...flags);
  await ingest('--readers', 'hr,finance');
  writeFileSync(join(folder, 'plan.md'), 'The gibbon plan, revised.');
  writeFileSync(join(folder, 'later.md'), 'The gibbon budget.');
  expect(await ingest()).toMatch(/added +later.md \[finance, hr only]\nchanged +plan.md/);
  expect([await found('engineer', 'gibbon'), (await found('hr', 'gibbon')).length]).toEqual([
    [],
    2,
  ]);

  await ingest('--readers', 'all');
  expect([(await found('engineer', 'gibbon')).length, await found('hr', 'lemur')]).toEqual([2, []]);

  rmSync(join(folder, 'board/.access.yaml'));
  expect(await ingest()).toContain('no longer written down: finance (the folder board/)');
  expect(await admin('sources')).toMatch(/kept +board\/minutes.md/);
  expect(await admin('sources', 'show', 'plans', 'plan.md')).toContain('gibbon');
  const refused = await demo.cli('sources', 'show', 'plans', 'board/minutes.md', '--as', 'admin');
  expect(refused).toMatchObject({ stdout: '', stderr: expect.stringContaining('may not read') });
  expect(await demo.cli('sources', 'open', 'plans', '--as', 'service')).toMatchObject({ code: 1 });
  expect(await found('hr', 'lemur')).toEqual([]);
  expect(await admin('sources', 'open', 'plans', 'board')).toContain('1 opened');
  expect(await admin('audit', 'export')).toMatch(
    /"confirm":"opening".{0,60}"board"|"board".{0,60}"opening"/,
  );
  expect(await found('hr', 'lemur')).toEqual(['board/minutes.md']);

  writeFileSync(join(folder, 'board/.access.yaml'), 'readers: [finance]');
  renameSync(join(folder, 'later.md'), join(folder, 'board/budget.md'));
  expect(await ingest()).toContain('1 sent earlier are not in this folder');
  expect(await found('engineer', 'gibbon')).toEqual(['plan.md']);
});

it('tells HR what several people asked in vain', async () => {
  for (const account of ['engineer', 'engineer2', 'finance']) await found(account, 'sabbatical');
  expect((await demo.cli('gaps', '--as', 'hr')).stdout).toMatch(/sabbatical\n +3 people/);
  expect(await demo.cli('gaps', '--as', 'engineer')).toMatchObject({ code: 1, stdout: '' });
});

it('counts a reworded question once, and not at all when the rewording finds its answer', async () => {
  for (const account of ['engineer', 'engineer2', 'finance']) {
    for (const [original, query] of [
      ['dentist cover', 'orthodontics'],
      ['tusked pinnipeds', 'annual leave'],
    ]) {
      await found(account, original!);
      await demo.call(account, 'search_kb', { query, original });
    }
  }
  const { stdout } = await demo.cli('gaps', '--as', 'hr');

  expect(stdout).toContain('dentist cover');
  expect(stdout).not.toMatch(/orthodontics|pinnipeds/);
});

it("scores a company's own questions, through search and through ask", async () => {
  const list = `
- { question: 'How many days of annual leave do I get?', sources: leave.md }
- { question: 'When do stock options vest?', sources: [options.md] }
- { question: 'Where is the gym?', sources: [] }`;
  const file = join(scratchFolder({ 'questions.yaml': list }), 'questions.yaml');
  for (const flags of [[], ['--ask']]) {
    const { stdout } = await demo.cli('eval', file, '--as', 'it', '--json', ...flags);
    expect(JSON.parse(stdout)).toMatchObject({
      answered_right: 0.5,
      declined: 1,
      wrong: [{ question: 'When do stock options vest?' }],
    });
  }
});

it('scores a BEIR folder with no deployment', async () => {
  const folder = scratchFolder({
    'corpus.jsonl':
      '{"_id":"d1","title":"Otters","text":"They eat fish, fish."}\n{"_id":"d2","text":"Herons eat fish."}\n',
    'queries.jsonl': '{"_id":"1","text":"otter"}\n{"_id":"2","text":"fish"}\n',
    'qrels.tsv': 'query-id\tcorpus-id\tscore\n1\td1\t1\n2\td2\t1\n',
  });
  const { stdout } = await runCli(['eval', folder, '--json'], { KB_EMBEDDINGS: 'off' });
  expect(JSON.parse(stdout)).toMatchObject({ answerable: 2, ndcg_at_10: 0.8155, right_first: 0.5 });
});

it("scores a model on each server's samples, and runs none of its calls", async (context) => {
  const model = await startScriptedModel();
  context.onTestFinished(model.close);
  const reads = calls('get_my_leave_balance', {});
  model.play(...Array.from({ length: 200 }, (_item, turn) => (turn % 2 ? says('No.') : reads)));
  const run = await runCli(['eval', 'calls', '--as', 'engineer2', '--json'], {
    KB_URL: demo.origin,
    ...model.env,
  });
  const scores = JSON.parse(run.stdout);

  expect(scores.map(({ file }) => file.split('/')[1])).toEqual([
    'hr-server',
    'it-ticket-server',
    'kb-server',
  ]);
  for (const { samples } of scores) expect(samples).toBeGreaterThanOrEqual(20);
  expect(scores[0].right).toBeGreaterThan(0);
  expect(scores[0].wrong).toContainEqual(
    expect.objectContaining({
      expected: 'get_my_payslip_summary',
      got: ['get_my_leave_balance {}'],
    }),
  );
  const audit = await demo.cli(
    'audit',
    'export',
    '--tool',
    'get_my_leave_balance',
    '--as',
    'admin',
  );
  expect(audit).toMatchObject({ code: 0, stdout: '' });
});
