import { expect, it } from 'vitest';
import { fitClassifier, type Sample } from './classify.ts';

function fit(classes: Sample[][]) {
  const steps = fitClassifier(classes);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
const samples = (...texts: string[]) => texts.map((text) => ({ text }));

it('scores its own examples near 1, and what is like none low', () => {
  const classify = fit([
    samples('water the plants', 'the plants need water', '给花浇水'),
    samples('feed the cat', 'the cat needs food', '喂猫'),
    samples('lock the door', 'is the door shut'),
  ]);

  const [plants, cat] = classify({ text: 'water the plants' });
  expect(plants).toBeGreaterThan(0.9);
  expect(cat).toBeLessThan(0.1);
  expect(classify({ text: '幫我餵貓' })[1]).toBe(Math.max(...classify({ text: '幫我餵貓' })));
  expect(Math.max(...classify({ text: 'quantum' }))).toBeLessThan(0.35);
});

it('goes by the one word that tells two classes apart, though the nearest example is of the other', () => {
  const classify = fit([
    samples('show my red orders', 'list my blue parcels', 'my boxes', 'count my green crates'),
    samples('show her red orders', 'list her blue parcels', 'her boxes', 'weigh her green crates'),
  ]);

  const [mine = 0, hers = 0] = classify({ text: 'weigh my green crates' });
  expect(mine).toBeGreaterThan(hers);
});

it('knows a word with or without its hyphen', () => {
  const classify = fit([samples('my e-mail'), samples('my phone')]);
  const [mail, phone] = classify({ text: 'my email' });
  expect(mail).toBeGreaterThan(phone! + 0.2);
});

it('goes by meaning when no word is shared', () => {
  const at = (text: string, ...vector: number[]) => ({ text, vector: Float32Array.from(vector) });
  const classify = fit([[at('a', 1, 0, 0)], [at('b', 0, 1, 0)], [at('c', 0, 0, 1)]]);

  const scores = classify(at('z', 0.1, 0.9, 0.1));
  expect(scores.indexOf(Math.max(...scores))).toBe(1);
});

it('splits the score of an example that two classes list, and takes an empty text', () => {
  const classify = fit([samples('same'), samples('same')]);

  expect(classify({ text: 'same' })[0]).toBeCloseTo(0.5, 1);
  expect(classify({ text: '' }).every(Number.isFinite)).toBe(true);
});
