import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadRegistry } from '@kb/registry';
import { scratchFolder } from '@kb/testkit';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { root, runCli } from './demo.ts';

const { servers } = loadRegistry(join(root, 'registry.yaml'), { KB_ENABLE: 'all' });
const tools = Object.values(servers).flatMap((server) =>
  Object.entries(server.tools).map(([name, rule]) => rule.as ?? name),
);
const verbs = new Set(tools.map((tool) => tool.split('_')[0]));
const folders = readdirSync(join(root, 'skills'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** The Agent Skills format, and the metadata that this project requires beyond it. */
const frontMatter = z.strictObject({
  name: z
    .string()
    .max(64)
    .regex(/^[a-z\d]+(-[a-z\d]+)*$/),
  description: z
    .string()
    .max(1024)
    .regex(/\bUse it\b/, 'Say when to use it: "Use it when…"'),
  license: z.string().optional(),
  compatibility: z.string().max(500).optional(),
  'allowed-tools': z.string().default(''),
  metadata: z
    .object({
      version: z.string().regex(/^\d+\.\d+\.\d+$/),
      triggers: z.string().min(1).optional(),
      output: z.literal('report').optional(),
      audience: z.literal('developers').optional(),
    })
    .catchall(z.string()),
});

describe.each(folders)('the Skill %s', (name) => {
  const folder = join(root, 'skills', name);
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const filesIn = (part: string) =>
    existsSync(join(folder, part))
      ? readdirSync(join(folder, part)).map((file) => `${part}/${file}`)
      : [];
  const [, yaml = '', body = ''] = /^---\r?\n(.*?)\n---\r?\n(.*)$/s.exec(read('SKILL.md')) ?? [];

  it('is in the Agent Skills format', () => {
    expect(frontMatter.parse(parse(yaml)).name).toBe(name);
    expect(body.split('\n').length).toBeLessThan(500);
  });

  it('names only tools that exist and that it allows', () => {
    const allowed =
      frontMatter.parse(parse(yaml))['allowed-tools'].match(/(?<!\S)[a-z]\w*(?!\S)/g) ?? [];
    const named = [...body.matchAll(/`(([a-z]+)_[a-z\d_]+)`/g)]
      .filter(([, , verb]) => verbs.has(verb))
      .map(([, tool = '']) => tool);

    expect(
      allowed.filter((tool) => !tools.includes(tool)),
      'not in registry.yaml',
    ).toEqual([]);
    expect(
      named.filter((tool) => !allowed.includes(tool)),
      'not in allowed-tools',
    ).toEqual([]);
  });

  it("is offered in chat by its tools, unless it is a developer's", () => {
    const { metadata, 'allowed-tools': allowed } = frontMatter.parse(parse(yaml));
    const hasTools = allowed.split(/\s+/).some((tool) => tools.includes(tool));

    expect(hasTools, 'has allowed-tools').toBe(metadata.audience !== 'developers');
  });

  it('points at each of its files, and at no other', () => {
    const mentioned = body.match(/\b(?:references|assets|scripts)\/[\w.-]*\w/g) ?? [];

    expect(new Set(mentioned)).toEqual(
      new Set(['references', 'assets', 'scripts'].flatMap(filesIn)),
    );
  });

  it('has scripts that need nothing installed', () => {
    const imports = filesIn('scripts').flatMap(
      (path) => read(path).match(/(?<=from ')[^']+/g) ?? [],
    );

    expect(imports.filter((module) => !/^(?:node:|\.\/)/.test(module))).toEqual([]);
  });

  it.each(['Should trigger', 'Should not trigger'])('has four samples under "%s"', (heading) => {
    const section = read('evals.md')
      .split(/^## /m)
      .find((text) => text.startsWith(heading));

    expect(section?.match(/^- \S/gm)?.length).toBeGreaterThanOrEqual(4);
  });
});

describe('skills install', () => {
  const install = (to: string, ...args: string[]) =>
    runCli(['skills', 'install', '--to', to, ...args]);

  it("copies employees' Skills whole, without developers' or those of a server that is off", async () => {
    const to = join(scratchFolder(), 'not yet there');

    expect((await install(to)).code).toBe(0);
    expect(readdirSync(to)).toEqual(expect.arrayContaining(['kb-answering', 'it-support']));
    expect(readdirSync(to)).not.toContain('commit-helper');
    expect(readdirSync(to)).not.toContain('todo-manager');
    expect(existsSync(join(to, 'incident-review/scripts/validate.mjs'))).toBe(true);
  });

  it('keeps an edited copy unless it is forced', async () => {
    const to = scratchFolder();
    const copy = join(to, 'commit-helper/SKILL.md');
    await install(to, 'commit-helper');
    expect((await install(to, 'commit-helper')).stdout).toContain('up to date');
    appendFileSync(copy, 'My own rule.');

    expect(await install(to, 'commit-helper')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('--force'),
    });
    expect(readFileSync(copy, 'utf8')).toContain('My own rule.');
    expect((await install(to, 'commit-helper', '--force')).code).toBe(0);
    expect(readFileSync(copy, 'utf8')).not.toContain('My own rule.');
  });

  it('installs nothing when a name is unknown', async () => {
    const to = scratchFolder();

    expect((await install(to, 'it-support', '../apps')).stderr).toContain('no Skill "../apps"');
    expect(readdirSync(to)).toEqual([]);
  });
});
