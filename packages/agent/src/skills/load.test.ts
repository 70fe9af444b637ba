import { scratchFolder } from '@kb/testkit';
import { expect, it } from 'vitest';
import { loadSkills } from './load.ts';

const SKILL =
  '---\nname: a\ndescription: Books a room. Not for cars.\nallowed-tools: book\n---\nSteps';
const withActions = (actions: string) =>
  loadSkills(
    scratchFolder({
      'a/SKILL.md': SKILL,
      'a/actions.yaml': `summary: { en: A }\nactions:\n${actions}`,
    }),
  );

it('reads a Skill saved on Windows, and routes one with no actions by what it says of itself', () => {
  const windows =
    `\uFEFF${SKILL.replace('\n---', '\nmetadata:\n  triggers: x，y\n---')}`.replaceAll(
      '\n',
      '\r\n',
    );
  const [skill] = loadSkills(scratchFolder({ 'a/SKILL.md': windows }));

  expect(skill?.body).toBe('Steps');
  expect(skill?.actions[0]?.examples.map(({ text }) => text)).toEqual(['Books a room.', 'x', 'y']);
});

it('names the file and the field that are wrong', () => {
  expect(() => loadSkills(scratchFolder({ 'a/SKILL.md': '---\nname: a\n---\n' }))).toThrow(
    /Skill in .*a is not valid.*SKILL.md.*description/s,
  );
});

it.each([
  ['  b: { tool: book }', /actions.yaml.*actions.b.examples/s],
  ['  b: { tool: cancel, examples: { en: x } }', /calls cancel, which is not in allowed-tools/],
  ['  b: { tool: book, search: true, examples: { en: x } }', /only one of/],
  ['  b: { tool: book, otherwise: c, examples: { en: x } }', /no action "c"/],
  [
    '  b: { report: { template: { en: assets/t.md }, steps: [] }, examples: { en: x } }',
    /assets\/t.md/,
  ],
])('refuses %s', (actions, cause) => {
  expect(() => withActions(actions)).toThrow(cause);
});
