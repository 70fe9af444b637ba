import { loadConfig } from '@kb/runtime';
import { says } from '@kb/testkit';
import { expect, it } from 'vitest';
import { usableSkills } from '../agent.ts';
import { agentSettings, openAgent } from '../settings.ts';
import { parseSkill } from '../skills/load.ts';
import { scriptedAgent } from './test-agent.ts';

const RULE = 'Employees get 15 days of annual leave.';
const { model, start } = await scriptedAgent(
  { leave1: { title: 'Annual leave', text: RULE } },
  'How much annual leave do I get?',
  { KB_MODEL_TOOLS: 'off' },
);

it('has the model write from the passage, and attaches the passage itself', async () => {
  model.play(says('You get 25 days.'), says('You get 15 days.'));
  const { reply, streamed } = start();

  expect(await reply).toMatchObject({
    style: 'written',
    answered: true,
    citations: [{ quote: RULE }],
  });
  expect(streamed()).toBe('You get 15 days. ⟦1⟧');
  expect(model.requests[0]).not.toHaveProperty('tools');
  expect(model.requests[0]).toMatchObject({
    temperature: 0,
    messages: [{ role: 'system' }, { content: expect.stringContaining(RULE) }],
  });
});

it.each(['You get 25 days.', 'Hello!', ''])('shows the passage in place of %j', async (text) => {
  model.play(says(text), says(text));

  expect(await start().reply).toMatchObject({ style: 'extracts', citations: [{ quote: RULE }] });
});

it('shows the passage as the closest when the model sees no answer in it', async () => {
  model.play(says('The passage does not say.'));

  expect(await start().reply).toMatchObject({ answered: false, related: [{ quote: RULE }] });
});

it.each(['Show my payslip', 'Is there a gym?', 'Can interns sell their leave?'])(
  'does not ask the model about: %s',
  async (question) => {
    model.play();
    await start(question).reply;

    expect(model.requests).toEqual([]);
  },
);

it('offers no Skill that only a model with tools could follow', async () => {
  const agent = openAgent(loadConfig(agentSettings, { ...model.env, KB_MODEL_TOOLS: 'off' }));
  const prose = parseSkill(
    new Map([
      ['SKILL.md', '---\nname: prose\ndescription: Only words.\nallowed-tools: search_kb\n---\n'],
    ]),
  );
  const skills = usableSkills({ ...agent, skills: [...agent.skills, prose] }, [
    { name: 'search_kb', inputSchema: {} },
  ]);
  await agent.model?.close();

  expect(skills.map(({ name }) => name)).toContain('oncall-handover');
  expect(skills).not.toContain(prose);
});
