import { expect, it } from 'vitest';
import { parseSkill } from '../skills/load.ts';
import { checkReport } from './rules.ts';
import { templatesFor } from './template.ts';

const skillWith = (rules: string) =>
  parseSkill(
    new Map([
      ['SKILL.md', '---\nname: a\ndescription: b\n---\n'],
      [
        'actions.yaml',
        'summary: { en: A }\nactions:\n  b: { examples: { en: x }, report: { template: { en: assets/t.md }, rules: scripts/r.mjs, steps: [] } }',
      ],
      ['assets/t.md', ''],
      ['scripts/r.mjs', rules],
    ]),
  );

it("runs a Skill's rules on the text as it is, with nothing of the host in reach", async () => {
  const rules = `export const check = (text) =>
    [{ level: 'WARN', problem: text, fix: [typeof process, typeof fetch, typeof require].join() }];`;
  const text = '"); throw 1; // `${x}`\n报告';

  expect(await checkReport(skillWith(rules), text, 'en')).toEqual([
    { level: 'WARN', problem: text, fix: 'undefined,undefined,undefined' },
  ]);
});

it.each([
  ["import 'node:fs'; export const check = () => [];", /node:fs/],
  ['export function check() { for (;;); }', /interrupted/],
  ["export const check = () => 'fine';", /array/],
])('fails with the cause when the rules are: %s', async (rules, cause) => {
  await expect(checkReport(skillWith(rules), '', 'en')).rejects.toThrow(cause);
});

it('keeps what is filled in as text, and lets no template read a file', async () => {
  const templates = templatesFor('UTC');

  expect(await templates.markdown('| {{ a }} |', { a: '# x|y\n[z](u) <b>' })).toBe(
    String.raw`| \# x\|y \[z](u) \<b> |`,
  );
  await expect(templates.plain("{% include 'package.json' %}", {})).rejects.toThrow('template');
});

it.each([
  ['Fix the mailbox - Priya Nair - 2031-01-15', 'Fix the mailbox', 'Priya Nair'],
  ['Alert on expiry (owner: Chen Hao, due 15 Jan 2031)', 'Alert on expiry', 'Chen Hao'],
  ['监控证书，陈浩负责，2031年1月15日前完成', '监控证书', '陈浩'],
])('reads the assignment: %s', async (line, what, owner) => {
  expect(await templatesFor('UTC').evaluate('line | assignment', { line })).toEqual({
    what,
    owner,
    due: '2031-01-15',
  });
});

it('takes no part of an action for its owner', async () => {
  const line = 'Document renewal, testing and rollback, by 15 Jan 2031';

  expect(await templatesFor('UTC').evaluate('line | assignment', { line })).toMatchObject({
    what: 'Document renewal, testing and rollback',
    owner: '',
  });
});
