import { expect, it } from 'vitest';
import { serveToyEmbeddings } from '../models/toy-embeddings.ts';
import { patiently, startKb } from '../test-kb.ts';

const classes = ['book leave\nleave days', 'broken printer\nprinter jam'];

it('matches by meaning, and embeds each example once', async (context) => {
  const toy = await serveToyEmbeddings(context);
  const kb = await startKb(toy.env);
  context.onTestFinished(() => kb.stop());
  const match = async (text: string) =>
    (await kb.call('match_examples', { texts: [text], classes })).data;
  await expect.poll(async () => (await match('jam')).by, patiently).toBe('meaning');

  const [leave, printer] = (await match('holiday')).scores[0];

  expect(leave).toBeGreaterThan(printer + 0.3);
  expect(toy.received.filter((text) => text === 'toy: printer jam')).toHaveLength(1);
});

it('matches by keywords with no model, and refuses more examples than it can fit quickly', async (context) => {
  const kb = await startKb();
  context.onTestFinished(() => kb.stop());

  const { data } = await kb.call('match_examples', { texts: ['the printer'], classes });
  const refused = await kb.call('match_examples', { texts: ['a'], classes: ['x\n'.repeat(2001)] });

  expect(data.by).toBe('keywords');
  expect(data.scores[0][1]).toBeGreaterThan(data.scores[0][0]);
  expect(refused).toMatchObject({ isError: true, text: expect.stringContaining('at most 2000') });
});
