import { expect, it } from 'vitest';
import { liftQuotes } from './quotes.ts';

it.each([
  ['Yes.\n\n> "Up to 5 days." (Leave, `a1`)', 'Yes. [1]', 'Up to 5 days.'],
  ['Yes.\n> “Up to 5 days.” (Meals (2026), a1)', 'Yes. [1]', 'Up to 5 days.'],
  ['Yes.\n> "Up to\n> 5 days."\n> — (a1)', 'Yes. [1]', 'Up to\n5 days.'],
  ['Yes.\n> Up to 5 days. (Leave, `a1`)', 'Yes. [1]', 'Up to 5 days.'],
  ['Yes.\n> "Choose "Scan" first." (Leave, `a1`)', 'Yes. [1]', 'Choose "Scan" first.'],
  [
    'It says "up to 5 days" (Leave, `a1`), so yes.',
    'It says “up to 5 days” [1], so yes.',
    'up to 5 days',
  ],
  ['可以。\n\n> 「最多结转5天。」（年假制度，`a1`）', '可以。 [1]', '最多结转5天。'],
])('lifts the quote out of %j', (answer, text, quote) => {
  expect(liftQuotes(answer)).toEqual({ text, claims: [{ quote, source_id: 'a1' }] });
});

it.each([
  'Choose "Renew" in the menu.',
  'Run:\n```\n> "echo" (a1)\nitems[0]\n```',
  'Use `items[0]`.',
])('leaves %j alone', (text) => {
  expect(liftQuotes(text)).toEqual({ text, claims: [] });
});
