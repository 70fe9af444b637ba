import { createHash, randomUUID } from 'node:crypto';
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { emptyStore, formBrowser, runSql, scratchFolder, stores } from '@kb/testkit';
import Database from 'libsql';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { type CliRun, type Demo, runCli, startDemo } from './demo.ts';
import { openChat } from './load/chat.ts';
import { connectNewClient } from './stack/oauth-client.ts';
import { launch, until } from './stack/process.ts';

const [backup, laterBackup] = [join(scratchFolder(), 'monday'), join(scratchFolder(), 'friday')];
const ticket = { title: '屏幕闪烁 "again"', description: "It's\\been\ta while.", dry_run: false };
const ticketOf = (title: string) => ({ ...ticket, title });
let before: Awaited<ReturnType<typeof liveAndBackUp>>;

/** What people would notice if it were lost. */
async function look(demo: Demo) {
  const { hits } = (await demo.call('hr', 'search_kb', { query: 'walrus bonus' })).data;
  return {
    tickets: (await demo.call('engineer', 'list_my_tickets')).data.tickets,
    pay: (await demo.call('engineer', 'get_my_payslip_summary')).data.net,
    hits: hits.map(({ source_id, path }) => [source_id, path]),
    hidden: (await demo.call('engineer', 'search_kb', { query: 'walrus' })).data.hits,
  };
}
const exported = async (demo: Demo) => (await demo.cli('audit', 'export', '--as', 'admin')).stdout;
const recordsIn = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const asideIn = ({ stdout }: CliRun) => /(\S+replaced-\w+)\./.exec(stdout)![1]!;

async function ask(demo: Demo, args: typeof ticket): Promise<string> {
  return (await demo.call('engineer', 'create_ticket', args)).data.approval_url;
}

async function file(demo: Demo, args: typeof ticket): Promise<string> {
  await demo.cli('approve', await ask(demo, args), '--as', 'engineer');
  return (await demo.call('engineer', 'create_ticket', args)).data.ticket.id;
}

/** A backup is made while people are signed in. Then an admin restricts and blocks, and work goes on. */
async function liveAndBackUp(demo: Demo) {
  const { origin, port, dataFolder } = demo;
  const push = (files: Record<string, string>) =>
    demo.cli('ingest', scratchFolder(files), '--source', 'pushed', '--prune', '--as', 'admin');
  const bonus = { 'bonus.md': '---\nreaders: [hr]\n---\nThe walrus bonus.' };
  await push({
    ...bonus,
    'merger.md': 'The narwhal merger.',
    'audit.md': '---\nreaders: [hr, finance]\n---\nThe pelican inquiry.',
    'draft.md': 'A draft.',
  });
  await file(demo, ticket);
  await demo.cli('approve', await ask(demo, ticketOf('Approved, not sent')), '--as', 'engineer');
  const tabs = { blocked: formBrowser(), other: formBrowser() };
  await (await tabs.blocked.open(`${origin}/auth/login`)).press('engineer2');
  await (await tabs.other.open(`${origin}/auth/login`)).press('finance');
  const chat = await openChat(origin, 'hr');
  const turn = `/app/conversations/${randomUUID()}/turns/${randomUUID()}`;
  await chat('PUT', turn, { question: 'Who gets the walrus bonus?' });
  const library = (method: string, path: string, body: object) =>
    chat(method, `/app/api/kb-server/library/${path}`, body).then(({ text }) => JSON.parse(text));
  const published = [];
  for (const title of ['Ocelot', 'Quokka']) {
    const { id } = await library('POST', 'collections/hr/pages', { title, text: `The ${title}.` });
    await library('POST', `documents/${id}/publish`, { revision: 1, version: 1 });
    published.push(id);
  }
  const kept = {
    published,
    port,
    dataFolder,
    tabs,
    client: await connectNewClient(origin, 'it'),
    token: await demo.token('service'),
    waiting: await ask(demo, ticketOf('Not decided')),
    seen: await look(demo),
    audit: await exported(demo),
  };
  expect(await (await tabs.other.fetch(`${origin}/app/me`)).json()).toHaveProperty('person');
  await runCli(['backup', backup, '--data', dataFolder]);

  await demo.cli('accounts', 'block', 'engineer2', '--reason', '已离职', '--as', 'admin');
  await push({
    ...bonus,
    'merger.md': '---\nreaders: [finance]\n---\nThe narwhal merger.',
    'audit.md': '---\nreaders: [finance, it]\n---\nThe pelican inquiry.',
  });
  await library('POST', `documents/${published[1]}/withdraw`, { revision: 2 });
  await library('PUT', 'collections/hr', { revision: 1, name: 'hr', owners: ['hr', 'it'] });
  await chat('DELETE', '/app/conversations');
  const lostTicket = await file(demo, ticketOf('Filed after the backup'));
  return { ...kept, lostTicket };
}

beforeAll(async () => {
  const demo = await startDemo();
  before = await liveAndBackUp(demo).finally(demo.stop);
  await runCli(['backup', laterBackup, '--data', before.dataFolder]);
});

/** By default, of the log as the demo left it. */
function lastRecord(folder = laterBackup) {
  const log = new Database(join(folder, 'audit.db'));
  const [row] = log.prepare('select record from audit_records order by seq desc limit 1').all();
  log.close();
  return JSON.parse((row as { record: string }).record);
}

async function expectSignedOut(demo: Demo) {
  const { origin } = demo;
  for (const tab of Object.values(before.tabs)) {
    expect((await tab.fetch(`${origin}/app/conversations`)).status).toBe(401);
    // A session at identity would have led straight back into the chat.
    expect((await tab.open(`${origin}/auth/login`)).html).toContain('value="finance"');
  }
  expect(await before.client.refresh()).toMatchObject({ error: 'invalid_grant' });
  for (const token of [before.token, before.client.accessToken]) {
    const headers = { authorization: `Bearer ${token}` };
    expect((await fetch(`${origin}/api/gateway/audit/keys`, { headers })).status).toBe(401);
  }
  expect(await before.client.signInAgain()).toHaveProperty('access_token');
  expect(await ask(demo, ticketOf('Approved, not sent'))).toContain('/approvals/');
  expect(await demo.cli('approve', before.waiting, '--as', 'engineer')).toMatchObject({ code: 1 });
}

async function readersOf(demo: Demo, query: string) {
  const readers = [];
  for (const account of ['engineer', 'finance', 'hr', 'it']) {
    const { hits } = (await demo.call(account, 'search_kb', { query })).data;
    if (hits.length > 0) readers.push(account);
  }
  return readers;
}

it.for(stores)(
  'a backup restores whole into %s, and reopens nothing',
  { timeout: 120_000 },
  async (store, context) => {
    const { KB_DATA_DIR: dataFolder, DATABASE_URL } = await emptyStore(context, store);
    const restore = (...args: string[]) =>
      runCli(['restore', ...args, '--data', dataFolder], { DATABASE_URL });
    const intoEmpty = await restore(laterBackup);
    expect(intoEmpty).toMatchObject({ code: 0, stderr: '' });
    expect(intoEmpty.stdout).toContain('Warning: Blocks made since the backup could not be kept');
    expect(await restore(backup)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--replace'),
    });

    const replacing = await restore(backup, '--replace');
    expect(replacing).toMatchObject({ code: 0, stderr: '' });
    expect(replacing.stdout).not.toContain('Warning');
    for (const named of ['engineer2', before.lostTicket, 'pushed/audit.md, pushed/merger.md'])
      expect(replacing.stdout).toContain(`: ${named}.`);
    expect(replacing.stdout).toMatch(/are back.*: pushed\/draft\.md\./);
    expect(replacing.stdout).toContain('erase it again: hr.');
    const aside = asideIn(replacing);
    const lastSetAside = DATABASE_URL
      ? recordsIn(readFileSync(join(aside, 'audit.jsonl'), 'utf8')).at(-1)
      : lastRecord(aside);
    expect(lastSetAside).toEqual(lastRecord());

    // With no export in its folder, pay can come only from the backup.
    const env = { DATABASE_URL, HR_EXPORT_DIR: scratchFolder() };
    const demo = await startDemo({ port: before.port, dataFolder, env });
    context.onTestFinished(demo.stop);

    expect(JSON.stringify(before.seen)).toMatch(/屏幕闪烁.*bonus\.md/);
    expect(before.seen).toMatchObject({ hidden: [], pay: 23_309 });
    expect(await look(demo)).toEqual(before.seen);
    await expectSignedOut(demo);
    const blocked = await demo.cli('accounts', 'blocked', '--as', 'admin');
    expect(blocked.stdout).toMatch(/engineer2.*admin +已离职/);
    expect(await readersOf(demo, 'narwhal')).toEqual(['finance']);
    expect(await readersOf(demo, 'pelican')).toEqual(['finance']);
    expect(replacing.stdout).toContain(`publishes them again: hr/${before.published[1]}.`);
    expect(await readersOf(demo, 'ocelot')).toHaveLength(4);
    expect(await readersOf(demo, 'quokka')).toEqual([]);
    const original = `/app/api/kb-server/library/documents/${before.published[1]}/versions/1/original`;
    const newOwner = await openChat(demo.origin, 'it');
    expect((await newOwner('GET', original)).text).toBe('The Quokka.');
    // Sending the backup's text again, with no word on its readers, must not open it.
    const again = scratchFolder({ 'merger.md': 'The narwhal merger, revised.' });
    await demo.cli('ingest', again, '--source', 'pushed', '--as', 'admin');
    expect(await readersOf(demo, 'narwhal')).toEqual(['finance']);
    expect(await file(demo, ticket)).toBe(before.seen.tickets[0].id);
    expect(await file(demo, ticketOf('New'))).toBe(`IT-${Number(before.lostTicket.slice(3)) + 1}`);

    demo.crash('gateway');
    await until('the gateway', () => demo.token('admin').catch(() => undefined));
    expect((await demo.cli('audit', 'verify', '--as', 'admin')).stdout).toContain('is whole');
    const audit = await exported(demo);
    expect(audit.slice(0, before.audit.length)).toBe(before.audit);
    const restores = recordsIn(audit).filter(({ method }) => method === 'audit/restore');
    const manifest = readFileSync(join(backup, 'backup.json'), 'utf8');
    expect(restores.map((record) => record.arguments)).toMatchObject([
      {
        backup: { name: 'friday' },
        replaced_chain: null,
        not_kept: expect.arrayContaining(['identity']),
      },
      {
        backup: {
          name: 'monday',
          made_at: JSON.parse(manifest).made_at,
          sha256: createHash('sha256').update(manifest).digest('hex'),
        },
        replaced_chain: { seq: lastRecord().seq, hash: lastRecord().hash },
        not_kept: [],
      },
    ]);
  },
);

it('no other user of the machine can read a backup', () => {
  const paths = [backup, ...readdirSync(backup).map((name) => join(backup, name))];

  expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

/** A copy of the backup, changed by `edit`, with a manifest to match. */
function editedBackup(edit: (files: Record<string, string>, folder: string) => void): string {
  const folder = scratchFolder();
  cpSync(backup, folder, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, 'backup.json'), 'utf8'));
  edit(manifest.files, folder);
  for (const name of Object.keys(manifest.files))
    manifest.files[name] = createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  writeFileSync(join(folder, 'backup.json'), JSON.stringify(manifest));
  return folder;
}

function copyOfLiveData(): string {
  const folder = scratchFolder();
  cpSync(before.dataFolder, folder, { recursive: true });
  return folder;
}

it('the databases that a backup lacks stay in use, without their sessions', async () => {
  const lacking = editedBackup((files) => {
    for (const name of ['identity.db', 'gateway.db', 'assistant.db']) delete files[name];
  });
  const dataFolder = copyOfLiveData();

  const restored = await runCli(['restore', lacking, '--data', dataFolder, '--replace']);

  expect(restored).toMatchObject({ code: 0, stderr: '' });
  const demo = await startDemo({ port: before.port, dataFolder });
  onTestFinished(demo.stop);
  await expectSignedOut(demo);
  expect((await demo.cli('accounts', 'blocked', '--as', 'admin')).stdout).toContain('engineer2');
  expect(await demo.cli('audit', 'verify', '--as', 'admin')).toMatchObject({ code: 0 });
});

it('a restore into a new folder keeps what the old one knew, and needs the same secret', async () => {
  const old = copyOfLiveData();
  const ledger = new Database(join(old, 'it-ticket-server.db'));
  ledger.exec(`insert into requests (request_key, system, person, requester, content_hash, claimed_at,
    busy_until, ticket_id) values ('key', 'jira', 'hr', '{}', '', '', '', 'HELP-7')`);
  ledger.close();
  const KB_DATA_DIR = scratchFolder();
  const flags = ['--data', KB_DATA_DIR, '--old-data', old];

  const { stdout } = await runCli(['restore', backup, ...flags]);

  expect(stdout).toContain('stay blocked: engineer2.');
  const restored = new Database(join(KB_DATA_DIR, 'it-ticket-server.db'));
  onTestFinished(() => void restored.close());
  expect(restored.prepare(`select ticket_id from requests where system = 'jira'`).all()).toEqual([
    { ticket_id: 'HELP-7' },
  ]);
  await expect(startIdentity(KB_DATA_DIR)).rejects.toThrow('KB_IDENTITY_SECRET is not the one');
});

async function startIdentity(KB_DATA_DIR: string): Promise<void> {
  const secret = 'another secret, long enough to be accepted';
  const identity = await launch('identity', {
    KB_DATA_DIR,
    KB_MODE: 'demo',
    KB_PUBLIC_URL: 'http://localhost:8080',
    KB_ACCOUNTS_FILE: 'sample/accounts.yaml',
    KB_IDENTITY_SECRET: secret,
    KB_GATEWAY_SECRET: secret,
    KB_ASSISTANT_SECRET: secret,
  });
  await identity.kill();
}

it('after a restore is killed half-way no service starts, and the next one finds all the old data', async () => {
  const folder = copyOfLiveData();
  const killer = scratchFolder({
    'kill.cjs': `const fs = require('node:fs'), rename = fs.renameSync;
      fs.renameSync = (from, to) => {
        rename(from, to);
        if (from.endsWith('identity.db')) process.kill(process.pid, 'SIGKILL');
      };`,
  });
  const args = ['restore', backup, '--data', folder, '--replace'];

  await runCli(args, { NODE_OPTIONS: `--require "${join(killer, 'kill.cjs')}"` });

  await expect(startIdentity(folder)).rejects.toThrow('did not finish');
  const refused = await runCli(['backup', join(scratchFolder(), 'half'), '--data', folder]);
  expect(refused.stderr).toContain('did not finish');
  expect((await runCli(args)).stdout).toContain('stay blocked: engineer2.');
  expect(readdirSync(folder).filter((name) => /^(re|unfinished)/.test(name))).toHaveLength(1);
});

const BLOCKS_TABLE = `create schema identity; create table identity.blocks
  (account_id text primary key, blocked_at bigint, blocked_by text, reason text)`;

it('a dump that was loaded by hand is finished with the blocks of the old database', async (context) => {
  const [loaded, old] = [
    await emptyStore(context, 'PostgreSQL'),
    await emptyStore(context, 'PostgreSQL'),
  ].map(({ DATABASE_URL = '' }) => DATABASE_URL) as [string, string];
  const dump = join(scratchFolder({ 'kb.dump': 'A dump.' }), 'kb.dump');
  await runSql(loaded, `${BLOCKS_TABLE}; create schema gateway; create table gateway.marks ()`);
  await runSql(
    old,
    `${BLOCKS_TABLE}; insert into identity.blocks values ('leaver', 1, 'admin', '')`,
  );

  const { stdout } = await runCli([
    'restore',
    dump,
    '--loaded',
    '--database',
    loaded,
    '--old-data',
    old,
  ]);

  expect(stdout).toContain('stay blocked: leaver.');
  expect(await runSql(loaded, 'select account_id from identity.blocks')).toEqual([
    { account_id: 'leaver' },
  ]);
  expect(JSON.stringify(await runSql(loaded, 'table gateway.restore_notes'))).toContain('kb.dump');
});

it('a restore into PostgreSQL that fails at its last rule changes nothing', async (context) => {
  const { KB_DATA_DIR, DATABASE_URL = '' } = await emptyStore(context, 'PostgreSQL');
  const restore = (folder: string) =>
    runCli(['restore', folder, '--data', KB_DATA_DIR, '--replace'], { DATABASE_URL });
  const unfit = editedBackup((_files, folder) => {
    const database = new Database(join(folder, 'kb-server.db'));
    database.exec('alter table access_lists rename column digest to other');
    database.close();
    writeFileSync(join(folder, 'audit.secret'), 'another');
  });
  const state = async () => [
    await runSql(DATABASE_URL, 'select * from identity.blocks'),
    await runSql(DATABASE_URL, 'select max(seq) from audit.audit_records'),
    readFileSync(join(KB_DATA_DIR, 'audit.secret'), 'utf8'),
  ];
  await restore(laterBackup);
  const found = await state();

  const { code, stderr } = await restore(unfit);

  expect(code).toBe(1);
  expect(stderr).toMatch(/^Cannot restore kb-server: .* Nothing was changed/);
  expect(await state()).toEqual(found);
});

const replace = (folder: string) => runCli(['restore', backup, '--data', folder, '--replace']);

it('a database that a service has open is not replaced, and loses no write', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'todo-server.db');
  const service = new Database(path);
  onTestFinished(() => void service.close());
  service.exec('PRAGMA journal_mode = WAL; create table todos (id); insert into todos values (1)');

  expect(await replace(folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('todo-server.db is in use'),
  });
  expect(readdirSync(folder).join()).not.toMatch(/audit|replaced|restoring/);

  service.exec('insert into todos values (2)');
  service.close();
  const aside = asideIn(await replace(folder));
  const kept = new Database(join(aside, 'todo-server.db'));
  onTestFinished(() => void kept.close());
  expect(kept.prepare('select id from todos').all()).toEqual([{ id: 1 }, { id: 2 }]);
});

it('databases that were overwritten, cut short or emptied are set aside as they are', async () => {
  const whole = (name: string) => readFileSync(join(backup, name));
  const damaged = {
    'identity.db': Buffer.alloc(whole('identity.db').length, 'x'),
    'audit.db': whole('audit.db').subarray(0, 200),
    'gateway.db': Buffer.alloc(0),
    'identity.db-wal': Buffer.from('What a crash left.'),
    'audit.db-wal': Buffer.from('What a crash left.'),
    'gateway.db-wal': Buffer.from('What a crash left.'),
  };

  const restored = await replace(scratchFolder(damaged));

  expect(restored).toMatchObject({ code: 0, stderr: '' });
  expect(restored.stdout).toContain('Blocks made since the backup could not be kept');
  expect(restored.stdout).toContain('The replaced identity database could not be read');
  for (const [name, content] of Object.entries(damaged))
    expect(readFileSync(join(asideIn(restored), name)).equals(content)).toBe(true);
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
