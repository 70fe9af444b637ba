import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { requireOrSkip, scratchFolder } from '@kb/testkit';
import type { TestContext } from 'vitest';
import { root } from './demo.ts';

type Environment = Record<string, string | undefined>;

interface Terminal {
  child: ChildProcess;
  printed: { stdout: string; stderr: string };
  stop: () => Promise<void>;
}

const SCRIPT_LIMIT_MS = 480_000;
const gitConfig = join(
  scratchFolder({ config: '[user]\nname = Test\nemail = test@example.com\n' }),
  'config',
);

/** For tests that install and build the project again, which is too slow for every `npm test`. */
export const slow = {
  options: { timeout: 2 * SCRIPT_LIMIT_MS },
  orSkip(context: TestContext): void {
    requireOrSkip(
      context,
      process.env.CI,
      'It installs from the npm registry. Set CI=true to run it.',
    );
  },
};

/** A user's terminal: nothing that the test runner, npm or this checkout added to the environment. */
function terminal(extra: Environment): Environment {
  const added =
    /^(?:npm_(?!config_(?:registry|cache|userconfig)$)|VITEST|KB_|NODE_(?:ENV|PATH)$|CI$)/;
  const PATH = process.env.PATH?.split(delimiter).filter((path) => !path.includes('node_modules'));
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name))),
    PATH: PATH?.join(delimiter),
    KB_EMBEDDINGS: 'off',
    NO_COLOR: '1',
    // A clone builds again only what differs from this checkout, or from another clone.
    TURBO_CACHE_DIR: join(root, '.turbo', 'cache'),
    GIT_CONFIG_GLOBAL: gitConfig,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    ...extra,
  };
}

/** In a process group of its own, so that what it leaves running can be stopped with it. */
function openTerminal(cwd: string, script: string, env: Environment): Terminal {
  const child = spawn('bash', ['-e', '-c', script], {
    cwd,
    env: terminal(env),
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
  }
  const closed = once(child, 'close');
  const stop = async (): Promise<void> => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGTERM');
    } catch {
      // The whole group has already ended.
    }
    await closed;
  };
  return { child, printed, stop };
}

/** Runs a bash script and gives its standard output. It rejects at the first command that fails. */
export async function shell(cwd: string, script: string, env: Environment = {}): Promise<string> {
  const { child, printed, stop } = openTerminal(cwd, script, env);
  const timer = setTimeout(() => void stop(), SCRIPT_LIMIT_MS);
  await once(child, 'exit');
  clearTimeout(timer);
  await stop();
  if (child.exitCode === 0) return printed.stdout;
  throw new Error(`This failed:\n${script}\n${printed.stdout}${printed.stderr}`);
}

/** What a fresh clone would hold if the working tree were committed: nothing installed or built. */
export async function freshClone(): Promise<string> {
  const clone = scratchFolder();
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const path of execFileSync('git', listing, { cwd: root, encoding: 'utf8' }).split('\0')) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(clone, path));
  }
  await shell(clone, 'git init -q && git add -A && git commit -qm Copy');
  return clone;
}

export interface TerminalDemo {
  /** KB_URL, which points the CLI at this demo. */
  env: { KB_URL: string };
  stop: () => Promise<void>;
}

/** Starts a demo by the command that a user would type, on a port of its own. */
export async function startDemoBy(cwd: string, command: string): Promise<TerminalDemo> {
  const port = randomInt(2000, 3200) * 10;
  const script = `${command.trim().replace(/npm start$/, '$& --')} --port ${port}`;
  const { child, printed, stop } = openTerminal(cwd, script, {});
  const isReady = await new Promise<boolean>((resolve) => {
    child.stdout?.on('data', () => /^Ready/m.test(printed.stdout) && resolve(true));
    child.once('close', () => resolve(false));
  });
  if (isReady) return { env: { KB_URL: `http://localhost:${port}` }, stop };
  if (printed.stderr.includes('is in use')) return startDemoBy(cwd, command);
  throw new Error(`The demo did not start:\n${printed.stdout}${printed.stderr}`);
}
