import type { Db } from './engine.ts';

/** Far more than a company has. It bounds the table if a sign-in provider makes names up. */
const MAX_GROUPS = 20_000;

export interface KnownGroups {
  note(groups: readonly string[]): Promise<void>;
  all(): Promise<string[]>;
}

/** kb-server has no directory of groups, so it learns their names from the people who call it. */
export function knownGroups(db: Db): KnownGroups {
  const noted = new Set<string>();
  return {
    async note(groups) {
      const names = groups.filter((name) => !noted.has(name));
      if (names.length === 0 || noted.size >= MAX_GROUPS) return;
      for (const name of names) noted.add(name);
      await db
        .insertInto('known_groups')
        .values(names.map((name) => ({ name })))
        .onConflict((conflict) => conflict.doNothing())
        .execute()
        // The names only improve a report, which is no reason to fail a search.
        .catch(() => names.forEach((name) => noted.delete(name)));
    },
    all: async () =>
      (await db.selectFrom('known_groups').select('name').orderBy('name').execute()).map(
        ({ name }) => name,
      ),
  };
}
