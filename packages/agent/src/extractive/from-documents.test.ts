import { expect, it } from 'vitest';
import { answer } from '../agent.ts';
import type { Turn } from '../reply.ts';
import { testToolbox } from '../test-toolbox.ts';

const meals = (year: number, amount: number) => ({
  title: `Meals (${year})`,
  updated_at: `${year}-03-01T00:00:00Z`,
  text: `The meal allowance is ${amount} a day.`,
});
const documents = {
  annual: {
    title: 'Annual leave',
    text: '## Booking\n\nBook annual leave in the portal.\n\n## Amount\n\nEmployees get 15 days of paid annual leave each year.\n\n## Interns\n\nInterns get 5 days.',
  },
  sick: {
    title: 'Sick leave',
    updated_at: '2026-06-01T00:00:00Z',
    text: 'Employees get 10 days of paid sick leave each year.',
  },
  meals25: meals(2025, 200),
  meals26: meals(2026, 260),
  parking: { title: '停车', stale: true, text: '员工停车位在地下二层。' },
  badge: { title: '工牌', text: '工牌丢失后到前台补办，费用由行政部承担。' },
  reviews: { title: 'Reviews', text: 'Performance reviews take place in April.' },
  long: {
    title: 'Building',
    text: `${'Nothing to see in this line.\n\n'.repeat(900)}The fire assembly point is the north lawn.`,
  },
};

async function ask(question: string, history: Turn[] = [], toolbox = testToolbox(documents)) {
  const reply = await answer({ skills: [] }, { question, toolbox, history });
  return { ...reply, quotes: reply.citations.map(({ quote }) => quote), calls: toolbox.calls };
}

it.each([
  [
    'How many days of annual leave do I get?',
    'Employees get 15 days of paid annual leave each year.',
  ],
  ['Where do I book annual leave?', 'Book annual leave in the portal.'],
  ['How much vacation do employees get?', 'Employees get 15 days of paid annual leave each year.'],
  ['病假有几天？', 'Employees get 10 days of paid sick leave each year.'],
  ['工牌补办费用？', '工牌丢失后到前台补办，费用由行政部承担。'],
  ['Where is the fire assembly point?', 'The fire assembly point is the north lawn.'],
  ['What was the meal allowance in 2025?', 'The meal allowance is 200 a day.'],
])('quotes the sentence that answers: %s', async (question, quote) => {
  expect(await ask(question)).toMatchObject({ answered: true, quotes: [quote], notes: [] });
});

it('follows the newer of two sources and points out the conflict', async () => {
  const { citations, notes } = await ask('What is the meal allowance?');

  expect(citations.map(({ source_id, superseded }) => [source_id, superseded])).toEqual([
    ['meals26', undefined],
    ['meals25', true],
  ]);
  expect(notes).toEqual([expect.stringContaining('Follow “Meals (2026)”')]);
});

it('sees no conflict between like sentences on different subjects', async () => {
  expect((await ask('How many days of paid leave do employees get?')).notes).toEqual([]);
});

it.each([
  ['停车位在哪里？', '内容可能已过时'],
  ['When are performance reviews?', 'HR partner'],
])('adds the warning that goes with: %s', async (question, note) => {
  expect((await ask(question)).notes).toEqual([expect.stringContaining(note)]);
});

it('rewords at most twice, then says that there is nothing and offers a ticket', async () => {
  const { answered, text, quotes, calls } = await ask(
    'Can my dog use the wifi at the gym on my days off?',
  );

  expect({ answered, quotes }).toEqual({ answered: false, quotes: [] });
  expect(text).toMatch(/nothing on this.*ticket/);
  expect(calls.filter(([name]) => name === 'search_kb').length).toBeOneOf([2, 3]);
});

it('does not quote another subject in another language, however sure the search is', async () => {
  const toolbox = testToolbox({ father: { title: '陪产假', text: '陪产假应在三个月内休完。' } });
  const misled: typeof toolbox = {
    ...toolbox,
    async call(name, args) {
      const result = await toolbox.call(name, { ...args, query: '陪产假' });
      return { ...result, data: { ...result.data, confidence: 'high' } };
    },
  };

  expect((await ask('How long is the probation period?', [], misled)).answered).toBe(false);
  expect((await ask('When must paternity leave be taken?', [], misled)).answered).toBe(true);
});

it('quotes an unsure hit only from a document that has most of the question', async () => {
  const toolbox = testToolbox({
    cars: {
      title: 'Driving',
      text: '## Mileage\n\nClaim mileage on the form.\n\n## Cars\n\nYour own car needs insurance for a conference trip.',
    },
  });
  const unsure: typeof toolbox = {
    ...toolbox,
    async call(name, args) {
      const result = await toolbox.call(name, args);
      return { ...result, data: { ...result.data, confidence: 'low' } };
    },
  };
  const answered = async (question: string) => (await ask(question, [], unsure)).answered;

  expect(await answered('Can I claim mileage on the form for my own car on a trip?')).toBe(true);
  expect(
    await answered('Can I claim mileage on the form for a ferry, tram, bicycle or scooter?'),
  ).toBe(false);
});

it('reads a follow-up beside the question before it', async () => {
  const question = 'How many days of annual leave do I get?';
  const history = [{ question, reply: await ask(question) }];

  expect((await ask('What about interns?', history)).quotes).toEqual(['Interns get 5 days.']);
  expect((await ask('And sick leave?', history)).citations[0]?.source_id).toBe('sick');
  expect((await ask('What about astronauts?', history)).answered).toBe(false);
});

it('drops a quote that the check does not confirm', async () => {
  const toolbox = testToolbox(documents);
  const refusing: typeof toolbox = {
    ...toolbox,
    call: async (name, args) =>
      name === 'verify_citations'
        ? { isError: false, text: '', data: { results: [{ verified: false }] } }
        : toolbox.call(name, args),
  };

  expect(await ask('Where do I book annual leave?', [], refusing)).toMatchObject({
    answered: false,
    quotes: [],
  });
});

it.each([' ', 'x'.repeat(4001)])(
  'refuses an empty or overlong question before any call',
  async (question) => {
    await expect(ask(question)).rejects.toThrow(/empty|over 4000/);
  },
);
