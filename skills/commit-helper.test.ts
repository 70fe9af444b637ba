import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';

const script = `${import.meta.dirname}/commit-helper/scripts/check-staged.mjs`;
// Built from parts, so that this file passes the check that it tests.
const accessKey = `AKIA${'Q'.repeat(16)}`;

let repository: string;
const git = (...args: string[]) => execFileSync('git', args, { cwd: repository, stdio: 'pipe' });
const check = (folder = '.') =>
  spawnSync(process.execPath, [script], { cwd: join(repository, folder), encoding: 'utf8' });

function stage(path: string, content: string | Buffer) {
  mkdirSync(dirname(join(repository, path)), { recursive: true });
  writeFileSync(join(repository, path), content);
  git('add', '--force', '--all');
}

beforeEach(() => {
  repository = mkdtempSync(join(tmpdir(), 'kb-commit-'));
  git('init');
});
afterEach(() => rmSync(repository, { recursive: true }));

it('passes ordinary files and an example of settings', () => {
  stage('src/a.ts', 'const token = await requestTokenFromTheIssuer();\n');
  stage('.env.example', 'DATABASE_URL=postgres://kb:${DB_PASSWORD}@db/kb\n');

  expect(check()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^OK .* 2 added/) });
});

it.each([
  ['.env.production', 'A=1', 'is a kind of file that holds secrets'],
  ['deploy/tls.key', 'x', 'is a kind of file that holds secrets'],
  ['model.bin', Buffer.alloc(1024 * 1024 + 1), 'has 1048577 bytes'],
  ['配置 [1].ts', `\n\nconst id = '${accessKey}';`, '配置 [1].ts:3 looks like an access key'],
  ['a.txt', ['-----BEGIN EC', 'PRIVATE KEY-----'].join(' '), 'a private key'],
  ['a.yaml', `KB_GATEWAY_SECRET: ${'a1'.repeat(16)}`, 'a hard-coded secret'],
  ['a.md', ['postgres://kb', 'correct-horse@db/kb'].join(':'), 'a password in a URL'],
])('stops on %s', (path, content, problem) => {
  stage(path, content);

  expect(check()).toMatchObject({ status: 1, stdout: expect.stringContaining(problem) });
});

it('reads what is staged, from any folder, and does not print the secret', () => {
  stage('src/a.ts', '');
  stage('notes.txt', accessKey);
  writeFileSync(join(repository, 'notes.txt'), 'clean now, but not staged');
  const { status, stdout } = check('src');

  expect(status).toBe(1);
  expect(stdout).toContain('notes.txt:1');
  expect(stdout).not.toContain(accessKey);
});

it('lets a commit remove a secret', () => {
  stage('.env', 'A=1');
  stage('notes.txt', `keep\n${accessKey}\n`);
  git('-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '--no-gpg-sign', '-m', 'x');
  git('rm', '.env');
  stage('notes.txt', 'keep\n');

  expect(check().status).toBe(0);
});
