import { type Access, principal } from './access.ts';
import { FRONT_MATTER } from './restrictions.ts';

/** When a document is the rule, for whom, and who looks after it. Dates are YYYY-MM-DD. */
export interface Edition {
  isDraft: boolean;
  /** The first day in force. */
  effective?: string;
  /** The last day in force. */
  expires?: string;
  /** When it is due for review. */
  review?: string;
  /** The documents that it replaces, as paths from the root of its source. */
  supersedes: string[];
  /** Such as `{location: ['Shanghai']}`. A person needs one of the values of each attribute. */
  appliesTo: Record<string, string[]>;
  /** Groups. */
  owners: string[];
  problems: EditionProblem[];
}

export const dateFields = ['effective', 'expires', 'review'] as const;
export type DateField = (typeof dateFields)[number];

/** Something for a document's owner to mend. `value` is what was written, and `closest` a likely fix. */
export type EditionProblem =
  | { code: 'unreadable_date' | 'ambiguous_date'; field: DateField; value: string }
  | { code: 'expires_before_effective' }
  | { code: 'unknown_status'; value: string }
  | { code: 'unreadable_field'; field: string }
  | { code: 'unknown_attribute'; value: string; closest?: string }
  | { code: 'unknown_value'; field: string; value: string; closest?: string }
  | { code: 'unknown_group'; field: 'readers' | 'owners'; value: string; closest?: string }
  | { code: 'supersedes_nothing' | 'supersedes_circle'; value: string }
  | { code: 'draft_without_owners' }
  /** `value` is the folder whose settings file is gone, or knew the file by another name. */
  | { code: 'settings_kept'; value: string };

/**
 * Whether a mistake leaves it unclear when, or for whom, the document is the rule. It must then not be
 * given as the rule. A `supersedes` that points nowhere is no such mistake: most often the older
 * document has been deleted, and if it was only misspelt, doubting the newer would favour the older.
 */
export function isInDoubt({ problems }: Pick<Edition, 'problems'>): boolean {
  return problems.some((problem) => {
    if ('field' in problem && ['review', 'owners', 'readers'].includes(problem.field)) return false;
    return !['supersedes_nothing', 'draft_without_owners', 'settings_kept'].includes(problem.code);
  });
}

/** What one place says of a document's edition. */
export interface EditionStatement extends Partial<Edition> {
  /** As in a `Restriction`: a folder, `SOURCE` or `FRONT_MATTER`. */
  origin: string;
  /** A folder says it of this one file, under `files`. */
  isForFile?: boolean;
  /** It was said of the file under a name that it had before. */
  isFromOldName?: boolean;
}

const isFolderWide = ({ origin, isForFile }: EditionStatement): boolean =>
  origin.endsWith('/') && !isForFile;

/**
 * Joins what is said of a document. Folders, from the root down, give defaults. Front matter outranks
 * them, and what is set for the one file from outside outranks that. But a draft anywhere is a draft,
 * and a file's own owners join those of its nearest folder.
 */
export function editionOf(statements: readonly EditionStatement[]): Edition {
  const ofFolders = statements.filter(isFolderWide);
  const own = statements.filter(({ origin }) => origin === FRONT_MATTER);
  const ofFile = statements.filter((each) => !isFolderWide(each) && !own.includes(each));
  const ranked = [...ofFolders, ...own, ...ofFile];
  const lastDate = (field: DateField): string | undefined =>
    ranked.findLast((each) => each[field])?.[field];
  const nearestOwners = ofFolders.findLast(({ owners }) => owners?.length)?.owners ?? [];

  const edition: Edition = {
    isDraft: ranked.some(({ isDraft }) => isDraft),
    effective: lastDate('effective'),
    expires: lastDate('expires'),
    review: lastDate('review'),
    supersedes: [...new Set(ranked.flatMap(({ supersedes = [] }) => supersedes))],
    appliesTo: Object.fromEntries(
      ranked.flatMap(({ appliesTo = {} }) => Object.entries(appliesTo)),
    ),
    owners: [
      ...new Set([...nearestOwners, ...[...own, ...ofFile].flatMap(({ owners = [] }) => owners)]),
    ],
    problems: ranked.flatMap(({ problems = [] }, rank) =>
      // A date that is given in a higher place mends one that could not be read.
      problems.filter(
        (problem) =>
          (problem.code !== 'unreadable_date' && problem.code !== 'ambiguous_date') ||
          !ranked.slice(rank + 1).some((higher) => higher[problem.field]),
      ),
    ),
  };
  // An empty list lifts a folder's limit.
  for (const [name, values] of Object.entries(edition.appliesTo))
    if (values.length === 0) delete edition.appliesTo[name];
  if (edition.effective && edition.expires && edition.expires < edition.effective)
    edition.problems.push({ code: 'expires_before_effective' });
  if (edition.isDraft && edition.owners.length === 0)
    edition.problems.push({ code: 'draft_without_owners' });
  return edition;
}

/** What being a draft demands of a reader, on top of the document's restrictions. */
export function draftAccess(statements: readonly EditionStatement[] = []): Access {
  if (!statements.some(({ isDraft }) => isDraft)) return [];
  return [editionOf(statements).owners.map(principal)];
}

/** `edition` as a statement, or none if it says nothing. It is equal to what the store gives back. */
export function statedAt(origin: string, edition: Partial<Edition> = {}): EditionStatement[] {
  const statement = JSON.parse(JSON.stringify({ ...edition, origin })) as EditionStatement;
  return Object.keys(statement).length > 1 ? [statement] : [];
}
