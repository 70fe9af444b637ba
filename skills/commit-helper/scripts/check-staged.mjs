#!/usr/bin/env node
// Exits 1 when what is staged holds a large file or a secret. It reads the index, not the working
// tree, because the index is what gets committed. It changes nothing and never prints a secret.
import { execFileSync } from 'node:child_process';

const MAX_BYTES = 1024 * 1024;
const SECRET_FILE =
  /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template)$)(?:\..+)?|id_(?:rsa|dsa|ecdsa|ed25519)|\.netrc|credentials\.json|[^/]+\.(?:key|p12|pfx|jks|keystore))$/i;
const SECRETS = {
  'a private key': /-----BEGIN [A-Z ]*PRIVATE KEY/,
  'an access key':
    /\b(?:(?:AKIA|ASIA)[A-Z\d]{16}\b|(?:sk|gh[opsu]|github_pat|glpat|xox[abp])[-_][\w-]{20,})/,
  'a signed token': /\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/,
  'a password in a URL': /:\/\/[^\s:/@]+:[^\s/@${}<>]{8,}@/,
  'a hard-coded secret':
    /(?:secret|password|token|api_?key)["']?\s*[:=]\s*["']?(?=[\w+/-]*\d)[\w+/-]{24,}/i,
};

/** @type {(...args: string[]) => string} */
function git(...args) {
  try {
    return execFileSync('git', args, { encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });
  } catch (cause) {
    process.stderr.write(`${cause instanceof Error ? cause.message : String(cause)}\n`);
    return process.exit(2);
  }
}

/**
 * Only added lines count, so that a commit which removes a secret goes through.
 * @type {(path: string) => Generator<string>}
 */
function* problemsIn(path) {
  if (SECRET_FILE.test(path)) yield `${path} is a kind of file that holds secrets`;
  const bytes = Number(git('cat-file', '-s', `:0:${path}`));
  if (bytes > MAX_BYTES) {
    yield `${path} has ${bytes} bytes, and the limit is ${MAX_BYTES}`;
    return;
  }
  const plainDiff = ['diff', '--staged', '-U0', '--text', '--no-color', '--no-ext-diff'];
  let number = 0;
  for (const line of git('--literal-pathspecs', ...plainDiff, '--', path).split('\n')) {
    const start = /^@@ \S+ \+(\d+)/.exec(line)?.[1];
    if (start) number = Number(start);
    if (number === 0 || !line.startsWith('+')) continue;
    const kind = Object.entries(SECRETS).find(([, pattern]) => pattern.test(line))?.[0];
    if (kind) yield `${path}:${number} looks like ${kind}`;
    number += 1;
  }
}

process.chdir(git('rev-parse', '--show-toplevel').trimEnd());
const paths = git('diff', '--staged', '--name-only', '-z', '--diff-filter=d', '--ignore-submodules')
  .split('\0')
  .filter(Boolean);
const problems = paths.flatMap((path) => [...problemsIn(path)]);

if (problems.length === 0) {
  process.stdout.write(
    `OK    No large file or secret in ${paths.length} added or changed files.\n`,
  );
} else {
  for (const problem of problems) process.stdout.write(`STOP  ${problem}.\n`);
  process.stdout.write('Unstage a file with: git restore --staged PATH\n');
  process.exitCode = 1;
}
