import { expect, it } from 'vitest';
import type { Excerpt } from '../domain/knowledge.ts';
import { contradicts } from './scan.ts';

const said = (line: string): Excerpt => {
  const [title, text] = line.split(': ');
  return { document: { title }, section: '', text } as Excerpt;
};

it.each([
  [
    'Travel: The hotel room limit is CNY 600 a night.',
    'Expenses: Our hotel room limit is CNY 750 a night.',
    true,
  ],
  ['差旅制度: 出差住宿标准为每晚 600 元。', '报销指南: 出差住宿标准为每晚 750 元。', true],
  [
    'Travel: Receipts are submitted within two weeks.',
    'Expenses: Receipts are submitted within 14 days.',
    false,
  ],
  [
    'Sick leave: Send the request form 3 days ahead.',
    'Annual leave: Send the request form 5 days ahead.',
    false,
  ],
  [
    'Travel: The hotel limit is CNY 600 a night.',
    'Gifts: The gift limit is CNY 200 a person.',
    false,
  ],
])('%s / %s', (a, b, expected) => {
  expect(contradicts(said(a), said(b))).toBe(expected);
});
