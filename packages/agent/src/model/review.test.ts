import { calls, says } from '@kb/testkit';
import { describe, expect, it } from 'vitest';
import { plainText } from '../plain-text.ts';
import { scriptedAgent } from './test-agent.ts';

const RULE = 'Employees get 15 days of annual leave.';
const FINES = 'The company does not reimburse traffic fines.';
const links = [{ text: 'the map', url: 'https://example.com/map' }];
const { model, start } = await scriptedAgent(
  {
    leave1: { title: 'Annual leave', text: `${RULE} Book it in the portal.` },
    fines1: {
      title: 'Driving',
      text: FINES,
      verdicts: {
        'Speeding tickets are your own cost.': 'supports',
        'The company will reimburse traffic fines.': 'supports',
        'The company does not reimburse parking fees.': 'neutral',
        'The company does not reimburse parking fees:': 'neutral',
        'Traffic fines come out of the company budget, not yours.': 'contradicts',
        'The company does not reimburse fines under $50.': 'supports',
        'Fines are not reimbursed.': 'unsure',
        'Fines are reimbursed.': 'unsure',
      },
    },
    park1: {
      title: 'Cars',
      text: 'Welcome. Parking is on the map.',
      stale: true,
      has_picture: true,
      links,
    },
    meal25: { title: 'Meals', text: 'The meal allowance is CNY 200.', updated_at: '2025-03-01' },
    meal26: { title: 'Trips', text: 'The meal allowance is CNY 260.', updated_at: '2026-03-01' },
  },
  'How much annual leave do I get?',
);
const search = (query = 'annual leave') => calls('search_kb', { query });
const ticket = calls('get_incident', { id: 'IT-1003' });
const citing = (text: string, quote = RULE, id = 'leave1') =>
  says(`${text}\n\n> "${quote}" (Title, \`${id}\`)`);

describe('an answer that passes', () => {
  it('is shown with a marker, its passage and its topic', async () => {
    model.play(search(), citing('You get fifteen days.'));
    const { reply, streamed, called } = start();

    expect(await reply).toMatchObject({
      style: 'written',
      answered: true,
      knowledge: true,
      citations: [{ path: 'leave1.md', quote: RULE, verified: true, start: 0 }],
      topic: { subject: 'Annual leave' },
      notes: [],
    });
    expect(streamed()).toBe('You get fifteen days. ⟦1⟧');
    expect(plainText(await reply)).toContain('You get fifteen days. [1]');
    expect(called()).toEqual(['search_kb', 'verify_citations', 'verify_citations']);
  });

  it("keeps the passage's place, links and warnings", async () => {
    model.play(search('parking'), citing('停车位置见地图。', 'Parking is on the map.', 'park1'));
    const { citations, notes } = await start('在哪里停车？').reply;

    expect(citations).toMatchObject([{ start: 9, links }]);
    expect(notes.join()).toMatch(/图片.*英文文档.*已过时/);
  });

  it('shows both of two sources that differ, though the model quoted one', async () => {
    model.play(search('meal allowance'), citing('It is CNY 260.', 'is CNY 260', 'meal26'));
    const { citations, notes } = await start('What is the meal allowance?').reply;

    expect(citations.map(({ source_id }) => source_id)).toEqual(['meal26', 'meal25']);
    expect(notes).toEqual([expect.stringMatching(/differ.*2025-03-01.*2026-03-01/)]);
  });
});

describe('an answer that fails', () => {
  it('goes back to the model, and only the repair is seen', async () => {
    model.play(search(), citing('You get 25 days.'), citing('You get 15 days.'));
    const { reply, streamed } = start();
    await reply;

    expect(model.requests[2].messages.at(-1).content).toContain('does not have "25 days"');
    expect(streamed()).toBe('You get 15 days. ⟦1⟧');
  });

  it.each([
    ['a false figure beside a true quote', citing('You get 25 days.')],
    ['a figure that no quote has', citing('You get 15 days. Managers get 25 days.')],
    ['a false figure in brackets', citing('You get [25] days of annual leave.')],
    ['a false figure in other numerals', citing('You get ٢٥ days of annual leave.')],
    ["a false unit in a table's head", citing('| Leave | Weeks |\n|---|---|\n| Annual | 15 |')],
    ['an invented address', citing('You get [15 days of leave](https://hr.example/login).')],
    ['an altered quote', citing('You get 25 days.', 'Employees get 25 days of annual leave.')],
    ['a source that it never retrieved', citing(FINES, FINES, 'fines1')],
    ['an invented block quote', says('> Leave is unlimited in summer.')],
    ['a hand-made link', says('Leave lasts all summer [source](#source-1).')],
    ['a hand-made marker', says('Leave lasts all summer [1] ⟦1⟧.')],
    ['a claim dressed as a question', says('Did you know that leave lasts all summer?')],
  ])('is replaced by the passage: %s', async (_kind, flawed) => {
    model.play(search(), flawed, flawed);
    const { reply, streamed } = start();

    expect(await reply).toMatchObject({
      style: 'extracts',
      text: 'From the knowledge base:',
      citations: [{ quote: RULE, verified: true }],
    });
    expect([streamed(), model.requests.length]).toEqual(['', 3]);
  });

  it.each([
    'The company will reimburse traffic fines.',
    "Don't worry, the company will reimburse traffic fines.",
    'The company will reimburse traffic fines with no questions asked.',
    'The company reimburses traffic fines:',
  ])('shows the whole sentence when a "not" was cut off: %s', async (claim) => {
    const flawed = citing(claim, 'reimburse traffic fines', 'fines1');
    model.play(search('traffic fines'), flawed, flawed);

    expect(await start('Who pays fines?').reply).toMatchObject({
      style: 'extracts',
      citations: [{ quote: FINES }],
    });
  });

  it('finds nothing when there is no passage to fall back on', async () => {
    model.play(says('Gyms are subsidised.'), says('Gyms are subsidised.'));

    expect(await start('Is there a gym?').reply).toMatchObject({
      answered: false,
      text: expect.stringContaining('I found nothing'),
    });
  });

  it.each([
    'You get 30 days of leave.',
    'Sabbaticals last all summer.',
    'Failed orders earn customers a voucher.',
  ])('is left out after a call to another tool: %s', async (policy) => {
    const flawed = says(`Here is the ticket. ${policy}`);
    model.play(ticket, flawed, flawed);

    expect(await start('Show IT-1003').reply).toMatchObject({
      text: 'Here is the ticket.',
      notes: [expect.stringContaining('left out')],
    });
  });
});

it.each([
  ['How much annual leave do I get?', 'these passages come closest', [RULE]],
  ['Is there a gym?', 'I found nothing', []],
])(
  'gives the outcome without a model when the model declines: %s',
  async (question, text, quotes) => {
    model.play(search(question), says('I could not find an answer. Shall I file a ticket?'));

    expect(await start(question).reply).toMatchObject({
      answered: false,
      text: expect.stringContaining(text),
      citations: [],
      related: quotes.map((quote) => ({ quote })),
    });
  },
);

it.each([
  ['Speeding tickets are your own cost.', 'written'],
  ['Fines are not reimbursed.', 'written'],
  ['Fines are reimbursed.', 'extracts'],
  ['The company does not reimburse parking fees.', 'extracts'],
  ['The company does not reimburse parking fees:', 'extracts'],
  ['Traffic fines come out of the company budget, not yours.', 'extracts'],
  ['The company does not reimburse fines under $50.', 'extracts'],
])('with the entailment model, %j gives a reply that is %s', async (claim, style) => {
  const text = citing(claim, FINES, 'fines1');
  model.play(search('traffic fines'), text, text);

  expect(await start('Who pays fines?').reply).toMatchObject({ style });
});

it('shows the passage in place of a bare "No."', async () => {
  model.play(search(), citing('No.'));

  expect(await start('Do I get annual leave?').reply).toMatchObject({ style: 'extracts' });
});

describe('text that is not policy', () => {
  it.each([
    ['You get 15 days. Hope that helps!', 'You get 15 days. ⟦1⟧ Hope that helps!'],
    ['You get 15 days. The handbook says:', 'You get 15 days. ⟦1⟧ The handbook says:'],
    ['## Annual leave\n\nYou get 15 days.', '## Annual leave\n\nYou get 15 days. ⟦1⟧'],
    ['| Leave | Days |\n|-|-|\n| Annual | 15 |', '| Leave | Days |\n|-|-|\n| Annual | 15 ⟦1⟧ |'],
    ['You get 15 days. Enjoy the beach!', 'You get 15 days. ⟦1⟧'],
    ['You get 15 days. I suggest selling the rest.', 'You get 15 days. ⟦1⟧'],
    ['## Unlimited leave\n\nYou get 15 days.', 'You get 15 days. ⟦1⟧'],
  ])('does not cost the answer: %j', async (written, text) => {
    model.play(search(), citing(written));

    expect(await start().reply).toMatchObject({ style: 'written', text, notes: [] });
  });

  it.each([
    ['Hi! I hope you enjoy the unlimited vacation.', 'Hi!'],
    ['你好！我提醒你，公司报销健身房。', '你好！'],
  ])('cannot carry a rule: %s', async (written, text) => {
    model.play(says(written));

    expect(await start('Hello').reply).toMatchObject({ text });
  });

  it('keeps the brackets of a ticket that it retells', async () => {
    const text = 'IT-1003 is in progress. At 14:05 db-node[2] stopped with exit code [137].';
    model.play(ticket, says(text));

    expect(await start('Show IT-1003').reply).toMatchObject({ text, answered: true, notes: [] });
  });

  it('keeps a question after a search, which is no answer', async () => {
    model.play(search(), says('Do you mean annual leave or sick leave?'));

    expect(await start().reply).toMatchObject({ style: 'written', answered: false });
  });

  it('keeps a report that names a host and a code of its own', async () => {
    const text = 'db-node[1] gave exit code [137].\n\n<img src="http://127.0.0.1:4000/b.png">';
    model.play(says(text));

    expect((await start('/oncall-handover Be brief').reply).text).toBe(text);
  });

  it('checks a Skill that writes no report as it does any answer', async () => {
    const invented = says('Unused days become a cash bonus.');
    model.play(invented, invented);

    expect((await start('/hr-self-service What of unused days?').reply).text).not.toContain(
      'bonus',
    );
  });

  it("keeps a Skill's report, and drops a rule or a figure that it made up", async () => {
    const report = [
      '# Incident review: orders failed\n\nSeverity: P1',
      'About 20% of orders failed for 38 minutes, and refunds came to $900.',
      '| Time | Event |\n|---|---|\n| 14:05 | db-node[2] stops |',
      '1. Why did it stop? Batch jobs and the API share one pool. We must separate them.',
    ].join('\n\n');
    const flawed = says(`${report}\n\n- Staff get a day off after an outage.\n- It cost $5,000.`);
    model.play(ticket, flawed, flawed);

    expect((await start('/incident-review IT-1003. We refunded $900.').reply).text).toBe(report);
  });
});
