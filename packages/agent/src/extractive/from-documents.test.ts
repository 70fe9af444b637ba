import { expect, it } from 'vitest';
import { answer } from '../agent.ts';
import { testToolbox } from '../test-toolbox.ts';
import type { Toolbox } from '../toolbox.ts';

// Which passage answers is kb-server's to decide, and e2e/answers.test.ts tries that.
const documents = {
  annual: { title: 'Annual leave', text: 'Book annual leave in the portal.' },
  parking: { title: '停车', stale: true, text: '员工停车位在地下二层。' },
  reviews: { title: 'Reviews', text: 'Performance reviews take place in April.' },
};
const ask = (question: string, toolbox: Toolbox = testToolbox(documents)) =>
  answer({ skills: [] }, { question, toolbox });

it.each([
  ['员工停车位', '内容可能已过时'],
  ['When are performance reviews?', 'HR partner'],
])('adds the warning that goes with: %s', async (question, note) => {
  expect((await ask(question)).notes).toEqual([expect.stringContaining(note)]);
});

it('says that a passage is in the other language', async () => {
  const toolbox = testToolbox({ vpn: { title: '远程连接', text: '在家请使用VPN连接内网。' } });

  expect((await ask('VPN', toolbox)).notes).toEqual([expect.stringContaining('is in Chinese')]);
});

it('drops a passage that the check does not confirm', async () => {
  const toolbox = testToolbox(documents);
  const refusing: Toolbox = {
    ...toolbox,
    call: async (name, args) =>
      name === 'verify_citations'
        ? { isError: false, text: '', data: { results: [{ verified: false }] } }
        : toolbox.call(name, args),
  };

  expect(await ask('Where do I book annual leave?', refusing)).toMatchObject({
    answered: false,
    citations: [],
  });
});

it('searches for the part of a long story that asks, and for four questions at most', async () => {
  const toolbox = testToolbox(documents);
  const story = 'I have been thinking about a trip for a while. '.repeat(60);

  expect((await ask(`${story}Where do I book annual leave?`, toolbox)).knowledge).toBe(true);
  expect(toolbox.calls[0]?.[1].query).toMatch(/^I have .{0,990}annual leave\?$/);
  expect((await ask(`Where do I book annual leave? ${story}`, toolbox)).related).toHaveLength(1);
  expect(await ask('Annual leave? '.repeat(5))).toMatchObject({
    parts: { length: 4 },
    notes: [expect.stringContaining('first 4 questions')],
  });
});

it.each([
  ['???', /no question/],
  ['word '.repeat(300), /too long/],
])('says what is wrong with a message that cannot be searched for', async (question, text) => {
  const toolbox = testToolbox(documents);

  expect((await ask(question, toolbox)).text).toMatch(text);
  expect(toolbox.calls).toEqual([]);
});

it.each([' ', 'x'.repeat(4001)])(
  'refuses an empty or overlong question before any call',
  async (question) => {
    await expect(ask(question)).rejects.toThrow(/empty|over 4000/);
  },
);
