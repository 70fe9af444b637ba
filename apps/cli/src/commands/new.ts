import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Command } from 'commander';
import { installRoot } from '../install-root.ts';
import { notice, print } from '../output.ts';
import { type Changes, fromTemplates, writeChanges } from '../scaffold/changes.ts';
import { spell } from '../scaffold/names.ts';
import { newServer } from '../scaffold/server.ts';
import { newTool } from '../scaffold/tool.ts';

// The gateway serves a tool only once `generate` has put its definition in the lock.
const GENERATE = 'npm run -s generate';

export const scaffold = new Command('new')
  .description('add a server, a tool or a Skill to this checkout')
  .hook('preSubcommand', () => {
    if (existsSync(join(installRoot, 'pnpm-workspace.yaml'))) return;
    throw new Error('This command writes source code, so run it in a clone of the repository.');
  });

scaffold
  .command('server')
  .description('a server with a read tool, a write tool, tests, a Skill and its deployment entries')
  .argument('<name>', 'such as booking, which gives apps/booking-server')
  .action((name: string) => {
    apply(newServer(name), ['pnpm install --no-frozen-lockfile --prefer-offline', GENERATE]);
  });

scaffold
  .command('tool')
  .description('a read tool with its test and its registry entry')
  .argument('<server>', 'such as booking-server')
  .argument('<name>', 'such as find_free_room')
  .action((server: string, name: string) => apply(newTool(server, name), [GENERATE]));

scaffold
  .command('skill')
  .description('a Skill with its trigger samples')
  .argument('<name>', 'such as visitor-pass')
  .action((name: string) => {
    const names = spell(name, 64);
    apply(fromTemplates('skill', `skills/${names.name}`, names), []);
  });

function apply(changes: Changes, commands: string[]): void {
  writeChanges(changes);
  const paths = Object.keys(changes).toSorted();
  print(paths.map((path) => `Wrote ${path}`).join('\n'));

  const formatted = paths.filter((path) => !path.endsWith('.md'));
  const steps = formatted.length > 0 ? [`oxfmt ${formatted.join(' ')}`, ...commands] : commands;
  const PATH = [join(installRoot, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  for (const [index, command] of steps.entries()) {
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
  print('Done. Start the demo again to use it.');
}
