import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { splitCommand } from '../routing/command.ts';
import { routeOf } from '../routing/route.ts';
import type { Task } from '../task.ts';
import { testListing, testToolbox } from '../test-toolbox.ts';
import { loadSkills } from './load.ts';

// A Skill with no tool is a developer's. Their own client chooses it, and the chat never does.
const skills = loadSkills('skills').filter(({ tools: own }) => own.length > 0);
// An action that takes free text is taken to write, which is all that routing asks of a tool.
const tools = skills
  .flatMap(({ actions }) => actions)
  .flatMap(({ tool, examples }) => {
    const writes = examples.some(({ asking }) => asking);
    return tool ? testListing(tool, writes ? { write: { approval: 'self' } } : {}) : [];
  });

/** With no kb-server the router goes by keywords, which is the harder test. */
async function skillFor(question: string) {
  const task: Task = {
    question,
    language: 'en',
    history: [],
    toolbox: testToolbox({}),
    tools,
    skills,
    timeZone: 'UTC',
    report() {},
  };
  const route = await routeOf(task);
  if (route.to === 'documents') return route.cards[0]?.skill.name ?? 'kb-answering';
  return route.to === 'action' ? route.request.skill.name : undefined;
}

function samples(name: string, heading: string) {
  const section = readFileSync(`skills/${name}/evals.md`, 'utf8')
    .split(`## ${heading}\n`)[1]!
    .split('\n## ')[0]!;
  return [...section.matchAll(/^- (.+)$/gm)].map((line) => line[1]!);
}

describe.each(skills.map(({ name }) => name))('%s', (name) => {
  it.each(samples(name, 'Should trigger'))('is chosen for: %s', async (message) => {
    expect(await skillFor(message)).toBe(name);
  });

  // The documents are searched for whatever no other Skill takes. Its samples are for other clients.
  const against = name === 'kb-answering' ? [] : samples(name, 'Should not trigger');
  it.each(against)('is not chosen for: %s', async (message) => {
    expect(await skillFor(message)).not.toBe(name);
  });
});

it.each([
  ['/IT-support where is my payslip', { command: 'it-support', rest: 'where is my payslip' }],
  ['/etc/hosts is what?', { rest: '/etc/hosts is what?' }],
])('finds the command in: %s', (message, split) => {
  expect(splitCommand(message)).toEqual(split);
});
