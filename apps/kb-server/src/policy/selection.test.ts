import { expect, it } from 'vitest';
import { UNLISTED_COMPANY } from '../domain/company.ts';
import type { DocumentEdition } from '../store/store.ts';
import { type Audience, canonical } from './audience.ts';
import { catalogOf } from './catalog.ts';
import { selectionFor } from './selection.ts';

const today = '2026-06-10';
const BLANK: DocumentEdition = {
  isDraft: false,
  supersedes: [],
  supersededIds: [],
  appliesTo: {},
  owners: [],
  problems: [],
  source: 'folder',
  path: '',
  title: 'Rule',
};
const LISTED = { groups: [], attributes: { location: { Leeds: [], York: [], 'New York': [] } } };
const forOffices = (...location: string[]): Partial<DocumentEdition> => ({
  appliesTo: { location },
});

/** Which of these editions may answer today. */
function inForce(
  editions: Record<string, Partial<DocumentEdition>>,
  {
    person = {} as Audience,
    tried = [] as string[],
    company = UNLISTED_COMPANY,
    question = '',
  } = {},
): string[] {
  const all = new Map(Object.entries(editions).map(([id, one]) => [id, { ...BLANK, ...one }]));
  const time = { periods: [{ from: today, until: today }], words: [] };
  const catalog = catalogOf(all, company, tried);
  const viewpoint = { catalog, today, person: canonical(person, catalog.company) };
  const { except } = selectionFor(question, time, viewpoint);
  return [...all.keys()].filter((id) => !except.includes(id));
}

it('has a rule in force on its first day and on its last', () => {
  expect(
    inForce({
      first: { effective: today },
      last: { expires: today },
      early: { effective: '2026-06-11' },
      late: { expires: '2026-06-09' },
    }),
  ).toEqual(['first', 'last']);
});

it('supersedes through an edition that never took effect', () => {
  expect(
    inForce({
      a: {},
      b: { effective: '2027-01-01', supersededIds: ['a'] },
      c: { effective: '2026-01-01', supersededIds: ['b'] },
    }),
  ).toEqual(['c']);
});

it('does not bring a rule back when its successor expires', () => {
  expect(
    inForce({ a: {}, b: { effective: '2025-01-01', expires: '2025-12-31', supersededIds: ['a'] } }),
  ).toEqual([]);
});

it('lets no successor in doubt supersede anything', () => {
  expect(
    inForce({
      a: {},
      b: { problems: [{ code: 'expires_before_effective' }], supersededIds: ['a'] },
    }),
  ).toEqual(['a']);
});

it('ends a general rule for someone with no office once every listed office has replaced it', () => {
  const editions = {
    all: {},
    north: { ...forOffices('Leeds', 'York'), supersededIds: ['all'] },
    west: { ...forOffices('New York'), supersededIds: ['all'] },
  };
  expect(inForce(editions, { company: LISTED })).toEqual(['north', 'west']);
  expect(inForce(editions)).toEqual(['all', 'north', 'west']);
  expect(inForce(editions, { company: LISTED, question: 'And in New York?' })).toEqual(['west']);
});

it("treats a draft on trial as in force, whatever its date or the owner's office", () => {
  const editions = {
    a: {},
    draft: { isDraft: true, effective: '2027-01-01', ...forOffices('York'), supersededIds: ['a'] },
    other: { isDraft: true },
  };
  const person = { location: ['Leeds'] };
  expect(inForce(editions, { person })).toEqual(['a']);
  expect(inForce(editions, { person, tried: ['draft', 'hidden'] })).toEqual(['draft']);
});

it('knows a place in both languages, though the company lists none', () => {
  const editions = { a: forOffices('上海'), b: forOffices('Singapore') };
  expect(inForce(editions, { person: { location: ['Shanghai'] } })).toEqual(['a']);
  expect(inForce(editions, { question: '新加坡有几天？' })).toEqual(['b']);
});
