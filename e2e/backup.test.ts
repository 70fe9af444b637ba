import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { emptyStore, scratchFolder, stores } from '@kb/testkit';
import { beforeAll, expect, it } from 'vitest';
import { type Demo, runCli, startDemo } from './demo.ts';

const backup = join(scratchFolder(), 'backup');
const ticket = { title: '屏幕闪烁 "again"', description: "It's\\been\ta while.", dry_run: false };
let before: { port: number; dataFolder: string; token: string; seen: unknown; audit: string };

/** What people would notice if it were lost. */
async function look(demo: Demo) {
  const { hits } = (await demo.call('hr', 'search_kb', { query: 'walrus leave' })).data;
  return {
    tickets: (await demo.call('engineer', 'list_my_tickets')).data.tickets,
    hits: hits.map(({ source_id, path }: any) => [source_id, path]),
    hidden: (await demo.call('engineer', 'search_kb', { query: 'walrus' })).data.hits,
  };
}
const exported = async (demo: Demo) => (await demo.cli('audit', 'export', '--as', 'admin')).stdout;

beforeAll(async () => {
  const demo = await startDemo();
  try {
    const pushed = scratchFolder({ 'bonus.md': '---\nreaders: [hr]\n---\nThe walrus bonus.' });
    await demo.cli('ingest', pushed, '--source', 'pushed', '--as', 'admin');
    const { approval_url } = (await demo.call('engineer', 'create_ticket', ticket)).data;
    await demo.cli('approve', approval_url, '--as', 'engineer');
    await demo.call('engineer', 'create_ticket', ticket);
    const { port, dataFolder } = demo;
    before = {
      port,
      dataFolder,
      token: await demo.token('it'),
      seen: await look(demo),
      audit: await exported(demo),
    };
    await runCli(['backup', backup, '--data', dataFolder]);
  } finally {
    await demo.stop();
  }
});

it.for(stores)('a backup of a running demo restores whole into %s', async (store, context) => {
  const { KB_DATA_DIR: dataFolder, DATABASE_URL } = await emptyStore(context, store);
  const restore = () => runCli(['restore', backup, '--data', dataFolder], { DATABASE_URL });
  expect(await restore()).toMatchObject({ code: 0, stderr: '' });
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringContaining('--replace') });

  const demo = await startDemo({ port: before.port, dataFolder, env: { DATABASE_URL } });
  context.onTestFinished(demo.stop);

  expect(JSON.stringify(before.seen)).toMatch(/屏幕闪烁.*bonus\.md/);
  expect(before.seen).toMatchObject({ hidden: [] });
  expect(await look(demo)).toEqual(before.seen);
  expect((await demo.call('engineer', 'create_ticket', ticket)).data.status).toBe('duplicate');
  expect((await exported(demo)).slice(0, before.audit.length)).toBe(before.audit);
  expect(await demo.cli('audit', 'verify', '--as', 'admin')).toMatchObject({ code: 0 });
  const signedInBefore = { KB_URL: demo.origin, KB_TOKEN: before.token };
  expect(await runCli(['call', 'list_my_tickets'], signedInBefore)).toMatchObject({ code: 0 });
});

it('a damaged backup is refused, and nothing is written', async () => {
  appendFileSync(join(backup, 'audit.db'), 'x');
  const folder = scratchFolder();

  expect(await runCli(['restore', backup, '--data', folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('audit.db is missing or damaged'),
  });
  expect(readdirSync(folder)).toEqual([]);
});
