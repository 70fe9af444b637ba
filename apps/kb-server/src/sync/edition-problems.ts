import { mayRead, principal, type Reader } from '../domain/access.ts';
import { closestName, type Company, withListedValues } from '../domain/company.ts';
import { type Edition, editionOf, type EditionProblem } from '../domain/edition.ts';
import { accessOf, OLD_TEXT } from '../domain/restrictions.ts';
import { linkEditions } from '../domain/supersession.ts';
import { accessOfItem } from '../store/items.ts';
import type { Item, KnownItem, Store } from '../store/store.ts';
import { documentId } from '../store/writes.ts';

/** Gives a function that adds to an item's edition the names in it that the company does not know. */
export async function checker(
  store: Pick<Store, 'knownGroups'>,
  company: Company,
): Promise<<T extends Edition>(edition: T, item: Item) => T> {
  const known = new Set([...company.groups, ...(await store.knownGroups())]);
  // A folder's mistake comes back with each of its files.
  const closest = new Map<string, string | undefined>();

  function unknownAmong(field: 'readers' | 'owners', principals: string[]): EditionProblem[] {
    return [...new Set(principals)].flatMap((name) => {
      const value = name.replace(/^group:/, '');
      if (value === name || known.has(value)) return [];
      if (!closest.has(value)) closest.set(value, closestName(value, known));
      return { code: 'unknown_group', field, value, closest: closest.get(value) };
    });
  }

  return (edition, { restrictions }) => {
    const checked = withListedValues(edition, company);
    const readers = accessOf(restrictions.filter(({ origin }) => origin !== OLD_TEXT));
    const problems = [
      ...checked.problems,
      ...unknownAmong('readers', readers.flat()),
      ...unknownAmong('owners', edition.owners.map(principal)),
    ];
    return { ...checked, problems };
  };
}

export interface ReportedProblem {
  path: string;
  /** `unchecked_values` is not the owner's to mend: the company has yet to list its attributes. */
  code: EditionProblem['code'] | 'unchecked_values';
  field?: string;
  value?: string;
  closest?: string;
  /** The same in English, for a terminal. */
  reason: string;
}

/**
 * Gives a function that lists the problems of a source's items for the sources report. Like the rest
 * of that report it names files and groups, and quotes a file only to those who may read it.
 */
export async function problemReporter(
  store: Store,
  viewer: Reader,
  company: Company,
): Promise<(source: string, items: Map<string, KnownItem>) => ReportedProblem[]> {
  const catalogue = await store.catalogue(await store.viewOf(viewer));
  const editions = linkEditions(catalogue, ({ targets }, path) => targets.get(path));
  const check = await checker(store, company);
  const admits = mayRead(viewer);
  const isListed = Object.keys(company.attributes).length > 0;
  const none = editionOf([]);

  return (source, items) =>
    [...items].flatMap(([key, item]) => {
      if (!item.indexed || item.withheld) return [];
      const edition = item.statements?.length ? editions.get(documentId(source, key)) : undefined;
      const unchecked = Object.entries(isListed ? {} : (edition?.appliesTo ?? {})).map(
        ([field, values]) => ({
          code: 'unchecked_values' as const,
          field,
          value: values.join(', '),
        }),
      );
      return [...check(edition ?? none, item).problems, ...unchecked].map((found) => {
        const isShown = found.code === 'unknown_group' || admits(accessOfItem(item));
        const problem = isShown ? found : { ...found, value: undefined, closest: undefined };
        return { path: item.path, ...problem, reason: describeProblem(problem) };
      });
    });
}

export function describeProblem(problem: Omit<ReportedProblem, 'path' | 'reason'>): string {
  const { code, field, value, closest } = problem;
  const it = value === undefined ? 'what it gives' : `"${value}"`;
  const hint = closest ? ` Did you mean "${closest}"?` : '';
  const doubt =
    field === 'review' || field === 'owners'
      ? ''
      : ' Until that is mended, it is not given as the rule.';
  const sentences: Record<typeof code, string> = {
    unreadable_date: `In ${field}, ${it} is not a date like 2027-01-31.${doubt}`,
    ambiguous_date: `In ${field}, ${it} could be either of two days. Write it like 2027-01-31.${doubt}`,
    expires_before_effective: `It expires before it takes effect.${doubt}`,
    unknown_status: `In status, ${it} is neither "draft" nor "published".${doubt}`,
    unreadable_field: `"${field}" is misspelt, or what it gives cannot be read.${doubt}`,
    unknown_attribute: `In applies_to, ${it} is not one of the company's attributes.${hint}${doubt}`,
    unknown_value: `In applies_to, ${it} is not a ${field} that the company lists.${hint}${doubt}`,
    unchecked_values: `In applies_to, ${it} cannot be checked, and must match what sign-in gives as ${field}. List the company's values in .company.yaml.`,
    unknown_group: `In ${field}, no known group is named ${it}.${hint || ' Nobody in such a group has called yet, and the company does not list it.'}`,
    supersedes_nothing: `In supersedes, ${it} is not the path of a document, from the root of this source. So it replaces nothing.`,
    supersedes_circle: `In supersedes, ${it} leads back to this document.${doubt}`,
    draft_without_owners:
      'It is a draft with no owners, so nobody can read it. Add "owners: [group, …]".',
    settings_kept: `It keeps settings that are no longer written down for it: its folder's .access.yaml is gone, or the file was renamed. Put that file back, or name it under "files" there, with "status: published" if it is no draft.`,
  };
  return sentences[code];
}
