// Installs and builds with nothing but Node and npm, so it is plain JavaScript with no imports
// from the workspace. Progress goes to stderr: stdout belongs to the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const bin = join(root, 'node_modules', '.bin');

/**
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    env: {
      ...process.env,
      PATH: `${bin}${delimiter}${process.env.PATH ?? ''}`,
      TURBO_TELEMETRY_DISABLED: '1',
    },
  });
  if (status !== 0) {
    process.stderr.write(`Set-up stopped because this command failed: ${command}\n`);
    process.exit(1);
  }
}

// npm runs `prepare` to pack the project or install it from git. pnpm runs it after every install,
// the one below included, where it would start all this again.
const isUnderPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');
if (process.argv.includes('--prepare') && isUnderPnpm) process.exit(0);

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  process.stderr.write(`KB Assistant needs Node 20.19 or later; this is ${process.version}.\n`);
  process.exit(1);
}

const pinned = /"packageManager": "(.+?)"/.exec(readFileSync(join(root, 'package.json'), 'utf8'));
const pnpm = existsSync(join(bin, 'pnpm')) ? 'pnpm' : `npm exec --yes ${pinned?.[1]} --`;
run(`${pnpm} install --frozen-lockfile --config.confirmModulesPurge=false`);
run('npm run -s build');
