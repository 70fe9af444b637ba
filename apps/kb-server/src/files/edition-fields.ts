import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import {
  type DateField,
  dateFields,
  type Edition,
  type EditionProblem,
} from '../domain/edition.ts';
import { daysMeant } from './written-day.ts';

/** Each field, with the other names that people and their tools give it. */
const FIELDS = {
  status: ['状态'],
  draft: [],
  effective: ['effective_date', 'effective_from', 'valid_from', '生效日期'],
  expires: ['expiry', 'expiry_date', 'expiration_date', 'valid_until', '失效日期', '有效期至'],
  review: ['review_date', 'review_by', 'next_review', '复审日期'],
  supersedes: ['supercedes', 'replaces'],
  applies_to: [],
  owners: [],
} satisfies Record<string, string[]>;
type Field = keyof typeof FIELDS;

const DRAFT = /\bdraft\b|草稿|草案|初稿|征求意见|徵求意見/;
/** What `status` says of a document that is simply in use. Any other word is for its owner to explain. */
const PUBLISHED =
  /^(publish(ed)?|public|active|approved|accepted|adopted|final|current|effective|in (force|effect)|live|released|valid|stable|done|completed?|new|updated|reviewed|已?(发布|發布|發佈|生效|批准)|现行(有效)?|現行(有效)?|有效|正式版?|定稿)$/;
/** Ways to leave a field empty. */
const NOTHING = /^(|~|-|null|none|never|n\/a|无|無|长期(有效)?|長期(有效)?)$/i;
/** Ways to say that there is no first or last day. */
const OPEN_ENDED =
  /^(immediately|indefinite(ly)?|until further notice|即日起?|(自?发布之日)起?|永久)$/i;
const EVERYONE = /^(all( staff| employees)?|any|everyone|global|全员|全体员工|所有人?|全部)$/i;
/** Two swapped letters count as two. */
const MAX_TYPOS = 2;
const MAX_VALUES = 200;
const MAX_LENGTH = 1000;
/** How much of a wrong value is quoted back. */
const QUOTED = 100;

const text = z.string().trim().max(MAX_LENGTH);
const list = z.array(text).max(MAX_VALUES);
/** A path may have a comma in it, so only names are split at one. */
const paths = z.union([text.transform((one) => [one]), list]);
const names = z
  .union([text.transform((all) => all.split(/[,，、]/)), list])
  .transform((all) => all.map((name) => name.trim()).filter((name) => !NOTHING.test(name)));
const attributes = z.union([
  z.record(text, names),
  names.transform((location) => ({ location })),
  // `- location: Shanghai` is an easy slip in YAML.
  z.array(z.record(text, names)).transform((items) => {
    const joined = new Map<string, string[]>();
    for (const [name, values] of items.flatMap((item) => Object.entries(item)))
      joined.set(name, [...(joined.get(name) ?? []), ...values]);
    return Object.fromEntries(joined);
  }),
]);

/** One spelling for "Applies To", `applies-to` and `applies_to`. */
export const fieldName = (written: string): string =>
  written
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

const bare = (name: string): string => fieldName(name).replaceAll('_', '');

/** Whoever writes "efective" or "superseded_by" believes that it has an effect. */
const isMisnamed = (written: string): boolean =>
  bare(written).startsWith('supersed') ||
  ['effective', 'expires', 'applies_to'].some((name) => distance(bare(name), bare(written)) <= 1);

/** The field of an edition that a name in front matter or in a folder's settings stands for. */
export function editionField(written: string): Field | undefined {
  return (Object.keys(FIELDS) as Field[]).find((field) =>
    [field, ...FIELDS[field]].some((name) => bare(name) === bare(written)),
  );
}

/**
 * Reads the fields of an edition as people write them, and passes over any others. What cannot be
 * understood becomes a problem, and is never guessed.
 */
export function readEdition(written: Iterable<[string, unknown]>): Partial<Edition> {
  const edition: Partial<Edition> = {};
  const problems: EditionProblem[] = [];
  for (const [name, value] of written) {
    const field = editionField(name);
    if (value === undefined || value === null) continue;
    if (typeof value === 'string' && NOTHING.test(value.trim())) continue;
    if (!field) {
      if (isMisnamed(name) && value !== 'false')
        problems.push({ code: 'unreadable_field', field: name.slice(0, QUOTED) });
      continue;
    }
    const { problems: found = [], isDraft, ...read } = readField(field, value) ?? unreadable(field);
    Object.assign(edition, read, isDraft && { isDraft });
    problems.push(...found);
  }
  return problems.length > 0 ? { ...edition, problems } : edition;
}

const unreadable = (field: Field): Partial<Edition> => ({
  problems: [{ code: 'unreadable_field', field }],
});

function readField(field: Field, value: unknown): Partial<Edition> | undefined {
  const dateField = dateFields.find((each) => each === field);
  if (dateField) return typeof value === 'string' ? readDay(dateField, value) : undefined;
  // This is how Hugo and Docusaurus mark a draft.
  if (field === 'draft') return { isDraft: /^(true|yes|是)$/i.test(String(value)) };
  if (field === 'status') {
    const status = paths.safeParse(value).data?.join(' ');
    return status === undefined ? undefined : readStatus(status);
  }
  if (field === 'owners') {
    const owners = names.safeParse(value).data;
    return owners && { owners: owners.map((name) => name.replace(/^group:/, '')) };
  }
  if (field === 'supersedes') {
    const supersedes = paths.safeParse(value).data?.filter(Boolean);
    return supersedes && { supersedes: supersedes.map(fromRoot) };
  }
  const appliesTo = attributes.safeParse(value).data;
  if (!appliesTo) return undefined;
  const limits = Object.entries(appliesTo).map(
    ([name, values]) =>
      [fieldName(name), values.some((each) => EVERYONE.test(each)) ? [] : values] as const,
  );
  return { appliesTo: Object.fromEntries(limits) as Edition['appliesTo'] };
}

function readStatus(written: string): Partial<Edition> {
  const status = fieldName(written.normalize('NFKC')).replaceAll('_', ' ');
  if (DRAFT.test(status)) return { isDraft: true };
  if (status === '' || PUBLISHED.test(status)) return {};
  return {
    // Whoever writes "drfat" believes that the document is hidden.
    isDraft: status.startsWith('d') && distance(status, 'draft') <= MAX_TYPOS,
    problems: [{ code: 'unknown_status', value: written.slice(0, QUOTED) }],
  };
}

function readDay(field: DateField, written: string): Partial<Edition> {
  const value = written.trim().slice(0, QUOTED);
  if (OPEN_ENDED.test(value)) return {};
  const days = daysMeant(value, field === 'expires' ? 'last' : 'first');
  if (days.length === 1) return { [field]: days[0] };
  return {
    problems: [{ code: days.length > 1 ? 'ambiguous_date' : 'unreadable_date', field, value }],
  };
}

/** `/hr/a.md`, `./hr/a.md` and `hr\a.md` are all `hr/a.md`. */
export const fromRoot = (path: string): string =>
  posix.normalize(path.replaceAll('\\', '/')).replace(/^\/+/, '');
