import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ConfigError, messageOf } from '@kb/runtime';
import { parse } from 'yaml';
import { z } from 'zod';

export interface Skill {
  name: string;
  version?: string;
  description: string;
  triggers: string[];
  tools: string[];
  /** It writes a document of its own, such as a postmortem, whose sentences need no cited passage. */
  writesReport: boolean;
  /** The instructions. They enter a model's context only for a task that the Skill is chosen for. */
  body: string;
  /** References and templates by relative path, which a model may ask for one at a time. */
  files: ReadonlyMap<string, string>;
}

const frontMatter = z.object({
  name: z.string(),
  description: z.string(),
  'allowed-tools': z.string().default(''),
  metadata: z
    .object({
      triggers: z.string().default(''),
      output: z.string().optional(),
      version: z.coerce.string().optional(),
    })
    .prefault({}),
});

/** Reads every folder of `directory` that has a SKILL.md. */
export function loadSkills(directory: string): Skill[] {
  if (!existsSync(directory)) throw new ConfigError(`There is no Skills folder at ${directory}.`);
  return readdirSync(directory)
    .toSorted()
    .map((name) => join(directory, name))
    .filter((folder) => existsSync(join(folder, 'SKILL.md')))
    .map(loadSkill);
}

function loadSkill(folder: string): Skill {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path): [string, string] => [
      path.replaceAll(sep, '/'),
      new TextDecoder().decode(readFileSync(join(folder, path))),
    ]);
  try {
    return parseSkill(new Map(files));
  } catch (cause) {
    throw new ConfigError(`The Skill in ${folder} is not valid:\n${messageOf(cause)}`, { cause });
  }
}

/** A Skill from the text of each of its files, by path. A canary's files come from the gateway. */
export function parseSkill(files: ReadonlyMap<string, string>): Skill {
  const [, yaml = '', body = ''] =
    /^---\r?\n(.*?)\r?\n---\r?\n(.*)$/s.exec(files.get('SKILL.md') ?? '') ?? [];
  const { data, error } = frontMatter.safeParse(parse(yaml));
  if (error) throw new Error(z.prettifyError(error));
  const { name, description, metadata, 'allowed-tools': tools } = data;
  return {
    name,
    version: metadata.version,
    description,
    triggers: metadata.triggers
      .split(/[,，]/)
      .map((word) => word.trim())
      .filter(Boolean),
    tools: tools.split(/\s+/).filter(Boolean),
    writesReport: metadata.output === 'report',
    body: body.trim(),
    files: new Map(
      [...files].filter(([path]) => /^(?:references|assets)\/.+\.(?:md|txt)$/.test(path)),
    ),
  };
}
