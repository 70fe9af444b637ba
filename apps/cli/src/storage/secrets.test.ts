import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { expect, it } from 'vitest';
import { writeSecrets } from './secrets.ts';

it('keeps a secret that someone has written a note above', () => {
  const folder = scratchFolder();
  const plan = { folder, servers: [], adminUrl: 'postgres://postgres@postgres/kb', adopted: {} };
  const path = join(folder, 'gateway', 'env');
  writeSecrets(plan);
  const first = readFileSync(path, 'utf8');
  writeFileSync(path, first.replace('KB_AUDIT_SECRET', 'Never change this\n$&'));

  writeSecrets(plan);

  expect(readFileSync(path, 'utf8')).toBe(`${first}Never change this\n`);
});

it('hides secrets from other users in a folder that anyone can read', () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);

  writeSecrets({ folder, servers: [], adminUrl: 'postgres://postgres@postgres/kb', adopted: {} });

  expect(statSync(join(folder, 'identity')).mode & 0o077).toBe(0);
});
