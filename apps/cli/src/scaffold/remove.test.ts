import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { installRoot as copy } from '../install-root.ts';
import { planRemoval } from './remove.ts';

vi.mock('../install-root.ts', async () => ({
  installRoot: (await import('@kb/testkit')).scratchFolder({
    'apps/todo-server/package.json': '{}',
  }),
}));

beforeAll(() => {
  for (const path of ['.gitignore', 'compose.yaml', 'deploy', 'registry.yaml', 'tools.lock.json'])
    cpSync(new URL(`../../../../${path}`, import.meta.url), join(copy, path), { recursive: true });
  const git = (...args: string[]) => execFileSync('git', args, { cwd: copy, stdio: 'pipe' });
  git('init');
  git('add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy');
});

it.each([
  ['hr-server', ['kb-server', 'kb-server-canary', 'it-ticket-server']],
  ['kb-server', ['it-ticket-server', 'hr-server']],
])('takes %s, and any canary of it, out of the production Compose file', (server, left) => {
  const production = planRemoval(server).changes['deploy/compose/production.yaml'] ?? '';

  expect(Object.keys(parse(production).services)).toEqual([
    'identity',
    'gateway',
    'assistant',
    ...left,
    'messenger-server',
  ]);
});

it('deletes what a build makes again, and no other file that git ignores', () => {
  const write = (file: string) => {
    const path = join(copy, 'apps/todo-server', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '');
  };
  for (const file of ['node_modules/zod', 'dist/main.js', '.turbo/build.log']) write(file);
  expect(planRemoval('todo-server').paths).toContain('apps/todo-server');

  write('.data/todo-server.db');
  expect(() => planRemoval('todo-server')).toThrow('apps/todo-server/.data/');
});
