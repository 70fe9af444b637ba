export type Change = 'added' | 'changed' | 'removed';

/** A first sync adds thousands, and a report is for reading. */
const MAX_NAMED = 50;

/** What one sync did: how many documents of each kind, and the paths of the first of them. */
export type Changes = Record<Change, number> & Partial<Record<`${Change}_paths`, string[]>>;

export const NO_CHANGES: Changes = {
  added: 0,
  changed: 0,
  removed: 0,
  added_paths: undefined,
  changed_paths: undefined,
  removed_paths: undefined,
};

/** `changes` with these documents too. One that is named as added or changed does not change again. */
export function withChange<T extends Changes>(changes: T, change: Change, paths: string[]): T {
  const named = changes[`${change}_paths`] ?? [];
  const counted = change === 'changed' ? [...named, ...(changes.added_paths ?? [])] : [];
  const news = paths.filter((path) => !counted.includes(path));
  if (news.length === 0) return changes;
  return {
    ...changes,
    [change]: changes[change] + news.length,
    [`${change}_paths`]: [...named, ...news].slice(0, MAX_NAMED),
  };
}
