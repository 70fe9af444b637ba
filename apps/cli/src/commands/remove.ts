import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { installRoot, requireCheckout } from '../install-root.ts';
import { print } from '../output.ts';
import { currentText } from '../scaffold/changes.ts';
import { apply, GENERATE, INSTALL } from '../scaffold/follow-up.ts';
import { planRemoval } from '../scaffold/remove.ts';

export const remove = new Command('remove')
  .description("delete a server's code and its entries from this checkout; its data stays")
  .argument('<server>', 'such as hr-server. To only switch one off, name it in KB_DISABLE')
  .hook('preAction', requireCheckout)
  .action((server: string) => {
    const { paths, changes, tools } = planRemoval(server);
    for (const path of paths) {
      rmSync(join(installRoot, path), { recursive: true });
      print(`Deleted ${path}`);
    }
    apply(changes, [INSTALL, GENERATE]);
    for (const skill of skillsThatName(tools))
      print(`skills/${skill} still names its tools. Edit that Skill, or delete it.`);
  });

function skillsThatName(tools: string[]): string[] {
  return readdirSync(join(installRoot, 'skills')).filter((skill) => {
    const path = `skills/${skill}/SKILL.md`;
    if (!existsSync(join(installRoot, path))) return false;
    return currentText(path)
      .split(/[^\w-]+/)
      .some((word) => tools.includes(word));
  });
}
