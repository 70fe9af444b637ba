import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { expect, it } from 'vitest';
import { accessAbove, listFolder } from './folder.ts';

async function listed(folder: string) {
  const entries = [];
  for await (const entry of listFolder(folder)) entries.push(entry);
  return entries;
}

it.each(['.access.yaml', '.access.yml', '.Access.YAML'])(
  'restricts part of a tree by a %s above it, as it does the whole',
  async (name) => {
    const root = scratchFolder({ [name]: 'readers: hr', 'pay/2026/a.md': 'Text' });

    expect(await listed(root)).toMatchObject([{ access: [['group:hr']] }]);
    expect(await accessAbove(join(root, 'pay/2026'))).toEqual([['group:hr']]);
  },
);

it('does not take a restriction above that is a broken link for none', async () => {
  const root = scratchFolder({ 'pay/a.md': 'Text' });
  symlinkSync('gone', join(root, '.access.yaml'));

  await expect(accessAbove(join(root, 'pay'))).rejects.toThrow('ENOENT');
});

it.each(['gone', 'b.md', 'a.md/inside'])('skips a link to %s, and lists the rest', async (to) => {
  const root = scratchFolder({ 'a.md': 'Text' });
  symlinkSync(to, join(root, 'b.md'));

  expect(await listed(root)).toMatchObject([
    { path: 'a.md', format: 'markdown' },
    { path: 'b.md', skipped: expect.stringContaining('cannot be opened') },
  ]);
});
