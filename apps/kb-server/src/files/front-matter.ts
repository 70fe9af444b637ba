import { messageOf } from '@kb/runtime';
import { parse } from 'yaml';
import { z } from 'zod';
import { type Access, principal } from '../domain/access.ts';
import type { Edition } from '../domain/edition.ts';
import { UnreadableError } from './blocks.ts';
import { editionField, readEdition } from './edition-fields.ts';
import {
  refuseMisnamedReaders,
  refuseMisnamedReadersIn,
  refuseMisplacedReaders,
} from './misplaced-readers.ts';

export interface FrontMatter {
  title?: string;
  author?: string;
  updatedAt?: string;
  /** Other words for the subject, which are searched but not shown. */
  keywords?: string;
  /** Absent if it says nothing of its readers, and empty if it says `readers: all`. */
  access?: Access;
  edition?: Partial<Edition>;
  warning?: string;
}

const FENCED = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** The first lines of front matter that is never closed, or that is TOML. */
const UNFENCED = /^\s*(?:---|\+\+\+)[ \t]*\n((?:.+\n){1,100})/;
const MENTIONS_READERS = /^\s*["']?readers?["']?\s*[:：=]/im;

const names = z.union([z.string().transform((text) => text.split(/[,，、]/)), z.array(z.string())]);
const words = names
  .transform((list) => list.join(', '))
  .optional()
  .catch(undefined);
const fields = z.object({
  title: z.string().optional().catch(undefined),
  author: words,
  owner: words,
  keywords: words,
  tags: words,
  updated: z.string().optional().catch(undefined),
});

/** A text's front matter as it is written, to tell whether an edit has changed it. */
export function frontMatterOf(text: string): string | undefined {
  const lines = text.replaceAll('\r\n', '\n');
  return (FENCED.exec(lines) ?? UNFENCED.exec(lines))?.[1];
}

/** Splits a text file. A restriction that cannot be understood keeps the file out of the index. */
export function splitFrontMatter(text: string): { matter: FrontMatter; body: string } {
  const [fenced = '', yaml = ''] = FENCED.exec(text) ?? [];
  if (!fenced && /^\s*(---|\+\+\+)/.test(text) && MENTIONS_READERS.test(text)) {
    throw new UnreadableError(
      'Its front matter names readers but is not YAML between two --- lines.',
    );
  }

  let mapping: Record<string, unknown>;
  try {
    mapping = readMapping(yaml);
  } catch (error) {
    if (MENTIONS_READERS.test(yaml) || /\breaders\s*:/i.test(yaml)) throw error;
    refuseMisnamedReadersIn(yaml);
    refuseMisplacedReaders(text);
    return { matter: { edition: readEdition(fieldsIn(yaml)) }, body: text };
  }
  if (MENTIONS_READERS.test(yaml) && !('readers' in mapping)) {
    throw new UnreadableError('Write the restriction as "readers: [group, …]" at the top level.');
  }
  if (!('readers' in mapping)) {
    refuseMisnamedReaders(mapping);
    refuseMisplacedReaders(text);
  }

  const { title, author, owner, keywords, tags, updated } = fields.parse(mapping);
  const updatedAt = updated ? readDate(updated) : undefined;
  const matter = {
    title,
    author: author ?? owner,
    keywords: [keywords, tags].filter(Boolean).join(', '),
    access: 'readers' in mapping ? readersOf(mapping) : undefined,
    edition: readEdition(
      fenced ? Object.entries(mapping) : fieldsIn(UNFENCED.exec(text)?.[1] ?? ''),
    ),
    updatedAt,
    warning:
      updated && !updatedAt
        ? `"updated: ${updated}" is not a date like 2026-03-31, so the file's time is used.`
        : undefined,
  };
  return { matter, body: text.slice(fenced.length) };
}

/** A line that names a field, with the indented lines and list items below it. */
const FIELD = /^([^\s:：=][^\n:：=]{0,39})[:：=](.*(?:\n[ \t-].*)*)/gm;

/** Reads invalid YAML one field at a time, so that a colon in the title does not publish a draft. */
function fieldsIn(yaml: string): [string, unknown][] {
  return [...yaml.matchAll(FIELD)].flatMap(([, name = '', value = '']): [string, unknown][] => {
    if (!editionField(name)) return [];
    try {
      return [[name, readMapping(`value: ${value.replaceAll('：', ': ')}`).value]];
    } catch {
      return [[name, value]];
    }
  });
}

export function readMapping(yaml: string): Record<string, unknown> {
  try {
    // The failsafe schema keeps every scalar as text, so the group 007 does not become 7.
    const value: unknown = parse(yaml, { schema: 'failsafe', logLevel: 'error' });
    const mapping = z
      .record(z.string(), z.unknown(), 'expected "name: value" lines')
      .parse(value ?? {});
    return Object.fromEntries(
      Object.entries(mapping).map(([key, item]) => [key.toLowerCase(), item]),
    );
  } catch (error) {
    const cause =
      error instanceof z.ZodError ? error.issues[0]?.message : messageOf(error).split('\n')[0];
    throw new UnreadableError(`Its readers cannot be read, as the YAML is not valid: ${cause}`);
  }
}

export function readersOf({ readers }: Record<string, unknown>): Access {
  const list = names
    .safeParse(readers)
    .data?.map((name) => name.trim())
    .filter(Boolean);
  if (!list?.length)
    throw new UnreadableError(
      'It needs "readers: [group, …]" with at least one group, or "readers: all".',
    );
  return list.join().toLowerCase() === 'all' ? [] : [list.map(principal)];
}

/** Year first, or with the month as a word. 01/02/2026 is two different days, so it is refused. */
function readDate(text: string): string | undefined {
  const [, year, month = '', day = '1'] =
    /^(\d{4})[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?))?/.exec(text) ?? [];
  const plain = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (year && !z.iso.date().safeParse(plain).success) return undefined;
  const spelled = /[a-z]{3}.*\d{4}/i.test(text)
    ? `${text.replace(/(?<=\d)(st|nd|rd|th)/, '')} UTC`
    : '';
  const date = new Date(
    z.iso.datetime({ offset: true }).safeParse(text).data ?? (year ? plain : spelled),
  );
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}
