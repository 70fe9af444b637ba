import { readFileSync } from 'node:fs';
import { scratchFolder } from '@kb/testkit';
import { describe, expect, it } from 'vitest';
import { loadSkills } from './load.ts';
import { routeSkill } from './route.ts';

const skills = loadSkills('skills');

function samples(name: string, heading: string) {
  const section = readFileSync(`skills/${name}/evals.md`, 'utf8')
    .split(`## ${heading}\n`)[1]!
    .split('\n## ')[0]!;
  return [...section.matchAll(/^- (.+)$/gm)].map((line) => line[1]!);
}

describe.each(skills.map(({ name }) => name))('%s', (name) => {
  it.each(samples(name, 'Should trigger'))('is chosen for: %s', (message) => {
    expect(routeSkill(skills, message).skill?.name).toBe(name);
  });

  it.each(samples(name, 'Should not trigger'))('is not chosen for: %s', (message) => {
    expect(routeSkill(skills, message).skill?.name).not.toBe(name);
  });
});

it.each([
  ['/it-support where is my payslip', 'it-support', 'command', 'where is my payslip'],
  ['Where is my payslip?', 'hr-self-service', 'trigger', 'Where is my payslip?'],
  ['I need equipment and access', 'it-support', 'description', 'I need equipment and access'],
  ['/etc/hosts is what?', undefined, undefined, '/etc/hosts is what?'],
])('routes by command, then trigger, then description: %s', (message, name, by, request) => {
  const route = routeSkill(skills, message);

  expect([route.skill?.name, route.by, route.request]).toEqual([name, by, request]);
});

it('reads a Skill saved on Windows, and names a broken one', () => {
  const windows =
    '\uFEFF---\r\nname: a\r\ndescription: b\r\nmetadata:\r\n  triggers: x，y\r\n---\r\nSteps';

  expect(loadSkills(scratchFolder({ 'a/SKILL.md': windows }))).toMatchObject([
    { name: 'a', triggers: ['x', 'y'], body: 'Steps' },
  ]);
  expect(() => loadSkills(scratchFolder({ 'a/SKILL.md': '---\nname: a\n---\n' }))).toThrow(
    /Skill in .*a is not valid.*description/s,
  );
});
