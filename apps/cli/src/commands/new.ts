import { Command } from 'commander';
import { requireCheckout } from '../install-root.ts';
import { fromTemplates } from '../scaffold/changes.ts';
import { apply, GENERATE, INSTALL } from '../scaffold/follow-up.ts';
import { spell } from '../scaffold/names.ts';
import { newServer } from '../scaffold/server.ts';
import { newTool } from '../scaffold/tool.ts';

export const scaffold = new Command('new')
  .description('add a server, a tool or a Skill to this checkout')
  .hook('preSubcommand', requireCheckout);

scaffold
  .command('server')
  .description('a server with a read tool, a write tool, tests, a Skill and its deployment entries')
  .argument('<name>', 'such as booking, which gives apps/booking-server')
  .action((name: string) => apply(newServer(name), [INSTALL, GENERATE]));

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
