import { expect, it } from 'vitest';
import { splitFrontMatter } from './front-matter.ts';

const read = (yaml: string) => splitFrontMatter(`---\n${yaml}\n---\nText`).matter.edition;

it.each([
  '2027-01-21',
  '2027/1/21',
  '2027.1.21',
  '20270121',
  '2027年1月21日',
  '２０２７ 年 １ 月 ２１ 日起',
  '二〇二七年一月二十一日',
  '21 January 2027',
  'Jan. 21st, 2027',
  '21-Jan-2027',
  '21/01/2027',
  '1/21/2027',
  '2027-01-21T00:30:00+08:00',
])('reads the date %s', (date) => {
  expect(read(`effective: ${date}`)).toEqual({ effective: '2027-01-21' });
});

it.each([
  ['03/04/2027', 'ambiguous_date'],
  ['3.4.2027', 'ambiguous_date'],
  ['2027-02-30', 'unreadable_date'],
  ['31 February 2027', 'unreadable_date'],
  ['2027-13', 'unreadable_date'],
  ['Version 2027', 'unreadable_date'],
  ['01/02/27', 'unreadable_date'],
  ['2027-01-01 or later', 'unreadable_date'],
  ['TBD', 'unreadable_date'],
])('does not guess at %s', (value, code) => {
  expect(read(`expires: ${value}`)).toEqual({ problems: [{ code, field: 'expires', value }] });
});

it.each([
  ['Status: Draft', { isDraft: true }],
  ['status: DRAFT - do not share', { isDraft: true }],
  ['状态：草稿', { isDraft: true }],
  ['draft: true\nstatus: approved', { isDraft: true }],
  ['title: Leave: 2027\nstatus: draft\nowners:\n- hr', { isDraft: true, owners: ['hr'] }],
  ['status: drfat', { isDraft: true, problems: [{ code: 'unknown_status', value: 'drfat' }] }],
  ['status: archived', { problems: [{ code: 'unknown_status', value: 'archived' }] }],
  ['status: Published\nowner: Jane\ndraft: false\nexpires: never\nreview:', {}],
  [
    'Effective Date: March 2028\nexpires: 2028-02',
    { effective: '2028-03-01', expires: '2028-02-29' },
  ],
  ['supersedes: .\\hr\\Meals, old.pdf', { supersedes: ['hr/Meals, old.pdf'] }],
  ['effective: Immediately\nexpires: until further notice', {}],
  ['owners: hr, legal', { owners: ['hr', 'legal'] }],
  ['applies_to: 上海、新加坡', { appliesTo: { location: ['上海', '新加坡'] } }],
  ['applies-to:\n  - Location: Shanghai', { appliesTo: { location: ['Shanghai'] } }],
  [
    'applies_to: {location: all, contract: [intern]}',
    { appliesTo: { location: [], contract: ['intern'] } },
  ],
  ['efective: 2027-01-01', { problems: [{ code: 'unreadable_field', field: 'efective' }] }],
  ['effective: [2027]', { problems: [{ code: 'unreadable_field', field: 'effective' }] }],
])('reads %j', (yaml, edition) => {
  expect(read(yaml)).toEqual(edition);
});

it.each(['---\nstatus: draft\n\n# Meals', '+++\ndraft = true\n+++\nMeals'])(
  'sees the draft in %j, which is not YAML between two fences',
  (text) => {
    expect(splitFrontMatter(text).matter.edition).toEqual({ isDraft: true });
  },
);
