import { calls, says } from '@kb/testkit';
import { expect, it } from 'vitest';
import { plainText } from '../plain-text.ts';
import { scriptedAgent } from './test-agent.ts';

const OLD = 'The meal allowance is CNY 200.';
const DRAFT = 'The gym refund is CNY 900.';
const { model, start } = await scriptedAgent(
  {
    old1: {
      title: 'Meals',
      text: OLD,
      stale: true,
      edition: { state: 'superseded', from: '2025-01-01', until: '2025-12-31' },
      other_editions: [
        { source_id: 'new1', title: 'Trips', edition: { state: 'in_force', from: '2026-01-01' } },
      ],
    },
    draft1: { title: 'Gym', text: DRAFT, edition: { state: 'draft' } },
  },
  'What is the meal allowance?',
);
const citing = (text: string, quote: string, id: string) =>
  says(`${text}\n\n> "${quote}" (Title, \`${id}\`)`);

it.each([
  [
    'What is the meal allowance?',
    'It is CNY 200.',
    '“Meals” is not today’s rule. Replaced: applied from 2025-01-01 until 2025-12-31.',
    'The rule today: “Trips”',
  ],
  [
    '餐补是多少？',
    '餐补是 CNY 200。',
    '《Meals》不是现行规定。已被取代：2025-01-01至2025-12-31适用。',
    '现行规定：《Trips》',
  ],
])(
  "labels a replaced edition that a model gives as today's rule: %s",
  async (question, answer, note, today) => {
    model.play(calls('get_doc', { source_id: 'old1' }), citing(answer, OLD, 'old1'));
    const reply = await start(question).reply;

    expect(reply.citations).toMatchObject([{ edition: { state: 'superseded' } }]);
    expect(reply.notes).toContain(note);
    expect(plainText(reply, reply.language)).toContain(today);
  },
);

it("lets a model name an edition's dates", async () => {
  const answer = 'In 2025 the meal allowance was CNY 200.';
  model.play(calls('get_doc', { source_id: 'old1' }), citing(answer, OLD, 'old1'));
  expect((await start().reply).text).toContain(answer);
});

it('shows nothing that a model bases on a draft', async () => {
  const fromDraft = citing('It is CNY 900.', DRAFT, 'draft1');
  model.play(calls('get_doc', { source_id: 'draft1' }), fromDraft, fromDraft);
  expect(JSON.stringify(await start('What does that page say?').reply)).not.toContain('900');
});
