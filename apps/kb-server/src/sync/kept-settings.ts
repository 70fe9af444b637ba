import { type EditionStatement, statedAt } from '../domain/edition.ts';
import type { Item } from '../store/store.ts';

// Losing a settings file, or renaming a file that one names, must not publish a draft or bring next
// year's policy forward. As with restrictions, what has vanished by a slip is kept, and reported.

function kept(statement: EditionStatement): EditionStatement {
  if (isKept(statement)) return statement;
  const { origin: value, problems = [] } = statement;
  return { ...statement, problems: [...problems, { code: 'settings_kept', value }] };
}

const isKept = ({ problems = [] }: EditionStatement): boolean =>
  problems.some(({ code }) => code === 'settings_kept');

/** What a file's folders say of it, now that their settings files say `listed`. */
export function withKeptSettings(
  previous: readonly EditionStatement[],
  listed: readonly EditionStatement[],
): EditionStatement[] {
  const ofFolders = previous.filter(({ origin }) => origin.endsWith('/'));
  const isLost = ({ origin }: EditionStatement): boolean =>
    !listed.some((now) => now.origin === origin);
  const wasDraftAt = ({ origin }: EditionStatement): boolean =>
    ofFolders.some((old) => old.origin === origin && old.isDraft);
  const hasOwnEntry = listed.some(({ isForFile }) => isForFile);
  const stillApplying = ofFolders.filter((old) =>
    old.isFromOldName ? !hasOwnEntry : isLost(old) && wasDraftAt(old),
  );
  return [
    ...listed.flatMap((each) => statedAt(each.origin, each)),
    ...stillApplying.map((old) => (old.isDraft || old.isFromOldName ? kept(old) : old)),
  ];
}

/**
 * What a file that is new at its path keeps of the `files` entry of one with the same bytes: all of it
 * if that one has gone, and so was renamed, or if it is a draft.
 */
export function settingsBroughtAlong(originals: Item[], item: Item): EditionStatement[] {
  if (item.statements?.some(({ isForFile }) => isForFile)) return [];
  const entries = originals.flatMap(({ statements = [], withheld }) =>
    statements.filter(({ isForFile, isDraft }) => isForFile && (isDraft || withheld)),
  );
  return entries.slice(0, 1).map((entry) => kept({ ...entry, isFromOldName: true }));
}
