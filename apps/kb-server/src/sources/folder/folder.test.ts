import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { expect, it } from 'vitest';
import { foldersAbove } from './access-files.ts';
import { listFolder } from './folder.ts';

async function listed(folder: string) {
  const entries = [];
  for await (const entry of listFolder(folder)) entries.push(entry);
  return entries;
}

it.each(['.access.yaml', '.access.yml', '.Access.YAML'])(
  'restricts part of a tree by a %s above it, as it does the whole',
  async (name) => {
    const root = scratchFolder({ [name]: 'readers: hr', 'pay/2026/a.md': 'Text' });

    expect(await listed(root)).toMatchObject([
      { restrictions: [{ origin: './', readers: ['group:hr'] }] },
    ]);
    expect(await foldersAbove(join(root, 'pay/2026'))).toMatchObject([
      { origin: '../../', access: [['group:hr']] },
    ]);
  },
);

it('does not take a restriction above that is a broken link for none', async () => {
  const root = scratchFolder({ 'pay/a.md': 'Text' });
  symlinkSync('gone', join(root, '.access.yaml'));

  await expect(foldersAbove(join(root, 'pay'))).rejects.toThrow('ENOENT');
});

it.each(['gone', 'b.md', 'a.md/inside'])('skips a link to %s, and lists the rest', async (to) => {
  const root = scratchFolder({ 'a.md': 'Text' });
  symlinkSync(to, join(root, 'b.md'));

  expect(await listed(root)).toMatchObject([
    { path: 'a.md', format: 'markdown' },
    { path: 'b.md', skipped: expect.stringContaining('cannot be opened') },
  ]);
});

it('reads a file as Kubernetes mounts it, and no other link', async () => {
  const root = scratchFolder({ '..2026_01/a.md': 'Text', '..2026_01/sub/c.md': 'Text' });
  symlinkSync('..2026_01', join(root, '..data'));
  symlinkSync('..data/a.md', join(root, 'a.md'));
  symlinkSync('..data/a.md', join(root, 'b.md'));
  symlinkSync('..data/sub', join(root, 'sub'));

  const skipped = expect.stringContaining('Only plain files');
  expect(await listed(root)).toMatchObject([
    { path: 'a.md', version: expect.stringMatching(/^4:/) },
    { path: 'b.md', skipped },
    { path: 'sub', skipped },
  ]);
});

it('lists each file of a large folder once', async () => {
  const names = Array.from({ length: 129 }, (_item, n) => `${1000 + n}.md`);
  const root = scratchFolder(Object.fromEntries(names.map((name) => [name, 'Text'])));

  expect((await listed(root)).map(({ path }) => path)).toEqual(names);
});

it.each([
  ['access.yaml', 'readers: [hr]'],
  ['_access.yml', 'groups: [hr]'],
  ['.access', 'hr'],
  ['.access.yaml.txt', 'readers: [hr]'],
  ['.access.json', '{"readers": ["hr"]}'],
  ['.access (1).yaml', 'readers: [hr]'],
  ['.access.yaml.bak', 'readers: [hr]'],
  ['.acess.yaml', '# HR only\nreaders:\n  - hr'],
  ['权限.yml', '\ufeffreaders: hr\r\n'],
  ['access.txt', 'readers: hr'],
  ['.access.yaml', ''],
  ['.access.yaml', 'reader: [hr]'],
  ['.access.yaml', 'owners: [hr]\nraeders: [hr]'],
  ['.access.yaml', 'files: [a.md]'],
  ['.access.yaml', 'files: {sub/a.md: {readers: [hr]}}'],
])('admits nobody beside a %s that says %j, and reports it', async (name, text) => {
  expect(await listed(scratchFolder({ [name]: text, 'sub/a.md': 'Text' }))).toMatchObject([
    { path: name, skipped: expect.stringContaining('nobody can read this folder') },
    { path: 'sub/a.md', restrictions: [{ readers: [] }] },
  ]);
});

it.each([
  { 'access.md': '# Building access' },
  { 'access.md': '---\nreaders: [hr]\n---\nText' },
  { 'Access the JSON API.md': 'Text', 'access-request.json': '{}', '.access-token': 'x' },
  { 'accessibility.yaml': 'level: AA', '.gitignore': '*.tmp' },
  { '.access.yaml': 'readers: all', '.access.yaml~': 'readers: hr', '.access.yaml.swp': 'x' },
])('takes nothing in %j for a restriction of the folder', async (files) => {
  const entries = await listed(scratchFolder({ ...files, 'a.md': 'Text' }));
  const { restrictions } = entries.find(({ path }) => path === 'a.md');

  expect(restrictions.filter(({ readers }) => readers !== 'all')).toEqual([]);
});

it('skips and names a file whose name is in GBK, and lists the rest', async (context) => {
  if (process.platform !== 'linux') context.skip('other systems refuse such a name');
  const root = scratchFolder({ 'z.md': 'Text' });
  const name = Buffer.from('d4b1b9a4c4eabcd9d6c6b6c8'.repeat(10), 'hex');
  writeFileSync(Buffer.concat([Buffer.from(`${root}/`), name, Buffer.from('.md')]), 'Text');

  expect(await listed(root)).toMatchObject([
    { path: `${'员工年假制度'.repeat(10)}.md`, skipped: expect.stringContaining('UTF-8') },
    { path: 'z.md', format: 'markdown' },
  ]);
});
