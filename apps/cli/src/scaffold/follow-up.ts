import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { installRoot } from '../install-root.ts';
import { notice, print } from '../output.ts';
import { type Changes, writeChanges } from './changes.ts';

export const INSTALL = 'pnpm install --no-frozen-lockfile --prefer-offline';
/** The gateway serves a tool only once this has put its definition in the lock. */
export const GENERATE = 'npm run -s generate';

/** Writes the changes, formats them, and runs `commands`. */
export function apply(changes: Changes, commands: string[]): void {
  writeChanges(changes);
  const paths = Object.keys(changes).toSorted();
  print(paths.map((path) => `Wrote ${path}`).join('\n'));

  const formatted = paths.filter((path) => !path.endsWith('.md'));
  const steps = formatted.length > 0 ? [`oxfmt ${formatted.join(' ')}`, ...commands] : commands;
  const PATH = [join(installRoot, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  for (const [index, command] of steps.entries()) {
    if (commands.includes(command)) notice(`Running ${command}`);
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: installRoot,
      env: { ...process.env, PATH },
      shell: true,
      encoding: 'utf8',
    });
    if (status === 0) continue;
    notice(stdout + stderr);
    const left = steps.slice(index).map((step) => `  npx ${step}`.replace('npx npm', 'npm'));
    throw new Error(
      `The files are written, but a step failed. Fix the cause, then run:\n${left.join('\n')}`,
    );
  }
  print('Done. If the demo is running, start it again.');
}
