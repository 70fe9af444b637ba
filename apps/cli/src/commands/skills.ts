import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { loadRegistry } from '@kb/registry';
import { Command } from 'commander';
import { parse } from 'yaml';
import { z } from 'zod';
import { installRoot } from '../install-root.ts';
import { print, table } from '../output.ts';

const source = join(installRoot, 'skills');

const frontMatter = z.object({
  'allowed-tools': z.string().default(''),
  metadata: z.object({ audience: z.string().optional() }).prefault({}),
});

export const skills = new Command('skills').description('Skills for a desktop client');

skills
  .command('install')
  .description("copy Skills into a client's Skills folder")
  .argument('[names...]', "by default, every employee's Skill whose tools are switched on")
  .option('--to <dir>', "the client's Skills folder", join(homedir(), '.claude', 'skills'))
  .option('--force', 'overwrite a copy that differs')
  .action((names: string[], { to, force }: { to: string; force?: boolean }) => {
    const all = readdirSync(source).filter((name) => existsSync(join(source, name, 'SKILL.md')));
    const unknown = names.find((name) => !all.includes(name));
    if (unknown) throw new Error(`There is no Skill "${unknown}". There are: ${all.join(', ')}.`);

    const rows = (names.length > 0 ? names : forEmployees(all)).map((name) => {
      const [from, target] = [join(source, name), join(to, name)];
      if (isCopyOf(from, target)) return [name, 'up to date'];
      if (existsSync(target) && !force) {
        process.exitCode = 1;
        return [name, 'kept, because your copy differs; --force overwrites it'];
      }
      cpSync(from, target, { recursive: true });
      return [name, 'installed'];
    });
    print(`In ${resolve(to)}:\n${table(rows)}`);
  });

function forEmployees(names: string[]): string[] {
  const { servers } = loadRegistry(process.env.KB_REGISTRY ?? join(installRoot, 'registry.yaml'));
  const served = Object.values(servers).flatMap(({ tools }) =>
    Object.entries(tools).map(([name, rule]) => rule.as ?? name),
  );
  return names.filter((name) => {
    const [, yaml = ''] = readFileSync(join(source, name, 'SKILL.md'), 'utf8').split(
      /^\uFEFF?---\r?$/m,
    );
    const { metadata, 'allowed-tools': tools } = frontMatter.parse(parse(yaml));
    const needed = tools.split(/\s+/).filter(Boolean);
    return metadata.audience !== 'developers' && needed.every((tool) => served.includes(tool));
  });
}

function isCopyOf(original: string, copy: string): boolean {
  return readdirSync(original, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .every((path) => {
      const twin = join(copy, relative(original, path));
      return existsSync(twin) && readFileSync(twin).equals(readFileSync(path));
    });
}
