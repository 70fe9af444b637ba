import type { Advertised } from '@kb/registry/display';
import { describe, expect, it } from 'vitest';
import { testListing } from '../test-toolbox.ts';
import type { Values } from './card.ts';
import { blankCard } from './fill.ts';
import { controlsOf, valueOf } from './form.ts';
import { layOutResult, nextPageOf } from './layout.ts';
import { outcomeOf, outcomeText } from './preview.ts';
import { cardText } from './text.ts';

const cardOf = (facts: Partial<Advertised>, data: Values = {}, schema?: object, args = {}) => ({
  ...blankCard(testListing('my_claims', facts, schema), args),
  data,
});
const write = { approval: 'self', preview: 'check' } as const;

describe('a result', () => {
  const display: Advertised['display'] = {
    title: { en: 'My claims', zh: '我的报销' },
    fields: {
      as_of: { en: 'As of {as_of}', zh: '截至 {as_of}', format: 'date', show: 'aside' },
      owed: { en: 'Owed', zh: '待付', format: 'money', show: 'figure' },
      late: { en: 'These may be out of date.', zh: '数据可能已过时。', show: 'warning' },
      currency: { show: 'hidden' },
      state: { show: 'badge', values: { paid: { en: 'Paid', zh: '已支付' } } },
      claims: { link: { tool: 'get_claim', arguments: { id: '{id}' } } },
      id: { show: 'byline' },
    },
  };
  const claims = [{ id: 7, title: '2026-01-02', state: 'paid' }];
  const data = { as_of: '2026-12-05', owed: 1200.125, currency: 'KWD', late: true, claims };

  it.each([
    [
      'en',
      'My claims (As of Dec 5, 2026)\n- Owed: 1,200.125 KWD\n- 2026-01-02 (Paid, 7)\nThese may be out of date.',
    ],
    [
      'zh',
      '我的报销 (截至 2026年12月5日)\n- 待付: 1,200.125 KWD\n- 2026-01-02 (已支付, 7)\n数据可能已过时。',
    ],
  ] as const)('is written from its labels, in %s', (language, text) => {
    expect(cardText(cardOf({ display }, data), language)).toBe(text);
  });

  it('links a row only to a tool that the person has, under its listed name', () => {
    const card = cardOf({ display }, data);
    const linkWith = (opens: Record<string, string>) =>
      layOutResult({ ...card.about, opens }, card, 'en').sections[0]?.rows[0]?.link?.call;

    expect(linkWith({ get_claim: 'claim' })).toEqual({ tool: 'claim', arguments: { id: 7 } });
    expect(linkWith({})).toBeUndefined();
  });

  it.each([
    [{}, 'Only text.', '> Only text.'],
    [{}, '', '> Nothing to show.'],
    [{ note: null }, 'None.', '> None.'],
    [{ rows: [] }, '', 'Nothing to show.'],
    [
      { dueDate: '2026-02-30', tags: ['a', 'b'], ok: false },
      '',
      '- Due date: 2026-02-30\n- Tags: a, b\n- Ok: No',
    ],
    [{ constructor: '{toString}', total: 0 }, '', '- Constructor: {toString}\n- Total: 0'],
    [{ trip: { to: 'Oslo' }, cost: 5 }, '', '- Cost: 5\nTrip:\n- To: Oslo'],
  ])('with no labels, %j is still readable', (result, text, lines) => {
    expect(cardText({ ...cardOf({}, result), text }, 'en')).toBe(`My claims\n${lines}`);
  });

  it('loses no value of a result that is deep or mixed', () => {
    const result = { a: [{ b: { c: [{ d: { e: { f: 'deepest' } } }] } }, 'loose', [[41, 42]]] };
    expect(cardText(cardOf({}, result), 'en')).toMatch(/deepest.*loose.*41.*42/s);
  });

  it('has more pages when it names the next value of an argument', () => {
    const { about } = cardOf({}, {}, { properties: { cursor: {} } });
    expect(nextPageOf(about, { next_cursor: 'abc' })?.arguments).toEqual({ cursor: 'abc' });
    expect(nextPageOf(about, { next_cursor: null, next_review: 'May' })).toBeUndefined();
  });
});

describe('a write', () => {
  const schema = {
    type: 'object',
    required: ['what', 'amount'],
    additionalProperties: false,
    properties: {
      what: { type: 'string', maxLength: 10 },
      amount: { type: 'number', minimum: 1 },
      kind: { enum: ['meal', 'taxi'], default: 'meal' },
      day: { anyOf: [{ type: 'string', format: 'date' }, { type: 'null' }] },
      guests: { type: 'array', items: { type: 'string' } },
      split: { oneOf: [{ type: 'object' }, { type: 'number' }] },
      check: { type: 'boolean', default: true },
    },
  };

  it('names what is wrong with each argument, and keeps what is known', () => {
    const card = cardOf({ write }, {}, schema, { what: 'A very long lunch', check: false, x: 1 });

    expect(card.arguments).toEqual({ what: 'A very long lunch', kind: 'meal' });
    expect(controlsOf(card, 'zh').flatMap(({ fault }) => fault ?? [])).toEqual([
      '最多 10 个字符。',
      '请填写此项。',
    ]);
  });

  it('has a control for every argument, which gives back the value that it was given', () => {
    const args = {
      what: 'Tea',
      amount: 2.5,
      kind: 'taxi',
      day: '2026-03-01',
      guests: ['A', 'B'],
      split: { me: 1 },
    };
    const controls = controlsOf(cardOf({ write }, {}, schema, args), 'en');

    expect(controls.map(({ kind }) => kind)).toEqual([
      'line',
      'number',
      'select',
      'date',
      'lines',
      'json',
    ]);
    expect(Object.fromEntries(controls.map((one) => [one.name, valueOf(one, one.entry)]))).toEqual(
      args,
    );
  });

  it('shows all that would be sent, whatever the hints or the preview say', () => {
    const display = { fields: { amount: { show: 'hidden' as const } } };
    const preview = { status: 'preview', what: 'Other', approver: 'Mei' };
    const card = cardOf({ write, display }, preview, schema, { what: 'Te\u202Ea', amount: '3' });

    expect(cardText(card, 'en')).toBe(
      'My claims\nWhat: Te[U+202E]a\nAmount: 3\nKind: meal\nApprover: Mei',
    );
  });

  it("stores no part of a private one's result, and shows it only while it is fresh", () => {
    const display = { done: { en: 'Booked as {claim.id}', zh: '编号 {claim.id}' } };
    const data = { claim: { id: 'C-9' } };
    const card = cardOf({ write, display, private: true });
    const outcome = outcomeOf(card.about, data);

    expect(outcome).toEqual({ status: 'done' });
    expect(outcomeText({ ...card, result: { data, text: '' } }, outcome, 'en')).toBe(
      'Booked as C-9',
    );
    expect(outcomeText(card, outcome, 'en')).toBe('Done');
    expect(outcomeOf({ ...card.about, private: false }, data).reference).toBe('C-9');
  });
});
