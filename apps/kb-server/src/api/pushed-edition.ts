import type { EditionFields } from '@kb/api/edition-fields';
import type { Edition, EditionProblem } from '../domain/edition.ts';
import { SOURCE } from '../domain/restrictions.ts';
import { readEdition } from '../files/edition-fields.ts';
import type { Entry } from '../sources/source.ts';
import type { Item } from '../store/store.ts';

const KEYS = {
  status: 'isDraft',
  effective: 'effective',
  expires: 'expires',
  review: 'review',
  supersedes: 'supersedes',
  applies_to: 'appliesTo',
  owners: 'owners',
} as const satisfies Record<keyof EditionFields, keyof Edition>;

const fieldOf = (problem: EditionProblem): string =>
  'field' in problem ? problem.field : 'status';

/**
 * What is said of a pushed document's edition, once a request has given `fields`. A field that is left
 * out stays as it was, so that sending a draft's text again does not publish it.
 */
export function pushedEdition(
  item: Item | undefined,
  fields: EditionFields = {},
): Pick<Entry, 'edition' | 'folderSettings'> {
  const statements = item?.withheld === 'deleted' ? [] : (item?.statements ?? []);
  const { origin: _source, ...before } = statements.find(({ origin }) => origin === SOURCE) ?? {};
  const given = (Object.keys(KEYS) as (keyof EditionFields)[]).filter(
    (field) => fields[field] !== undefined,
  );
  const earlier: Partial<Edition> = before;
  const now = readEdition(Object.entries(fields));
  const problems = [
    ...(earlier.problems ?? []).filter((each) => !given.some((field) => field === fieldOf(each))),
    ...(now.problems ?? []),
  ];
  const edition: Partial<Edition> = {
    ...earlier,
    ...Object.fromEntries(given.map((field) => [KEYS[field], now[KEYS[field]]])),
    problems: problems.length > 0 ? problems : undefined,
  };
  // Only a status that is understood publishes a draft.
  if (earlier.isDraft && problems.some(({ code }) => code === 'unknown_status'))
    edition.isDraft = true;
  return { edition, folderSettings: statements.filter(({ origin }) => origin.endsWith('/')) };
}
