import { z } from 'zod';
import { defineContract } from './contract.ts';

/** The usual number suits a screen, and the largest keeps an answer near a megabyte. */
export const FILES_PER_PAGE = { usually: 50, atMost: 5000 };

const problems = z.array(z.object({ path: z.string(), reason: z.string() }));

/** A mistake in what a document says of its edition or its readers. `reason` says it in English. */
const mistake = z.object({
  path: z.string(),
  code: z.string(),
  field: z.string().optional(),
  /** What was written. Apart from a group's name, it is only for those who may read the document. */
  value: z.string().optional(),
  closest: z.string().optional(),
  reason: z.string(),
});

/** A source and its last sync. Each list is cut short, and its count is of the whole. */
const source = z.object({
  name: z.string(),
  documents: z.number(),
  checked_at: z.string(),
  verified_at: z.string().optional(),
  error: z.string().optional(),
  locked: z.number().optional(),
  is_unconfigured: z.boolean().optional(),
  pending: z.number(),
  rereading: z.number().optional(),
  pending_scans: z.number().optional(),
  changed_at: z.string().optional(),
  added: z.number(),
  changed: z.number(),
  removed: z.number(),
  added_paths: z.array(z.string()).default([]),
  changed_paths: z.array(z.string()).default([]),
  removed_paths: z.array(z.string()).default([]),
  failed: problems,
  problems_count: z.number(),
  problems: z.array(mistake),
  skipped_count: z.number(),
  skipped: problems,
  warnings_count: z.number(),
  warnings: problems,
  outdated_count: z.number(),
  outdated: z.array(z.object({ path: z.string() })),
  missing_count: z.number(),
  unverified_count: z.number(),
  withheld: z.array(z.object({ path: z.string(), state: z.string() })),
  kept_count: z.number(),
  kept: problems,
});
export type SourceReport = z.output<typeof source>;

const model = z.object({
  state: z.enum(['off', 'idle', 'loading', 'ready', 'unavailable']),
  problem: z.string().optional(),
});

export const getSources = defineContract({
  server: 'kb-server',
  method: 'GET',
  path: '/sources',
  reply: z.object({
    sources: z.array(source),
    index: z.object({ documents: z.number(), pending: z.number() }),
    withheld: z.number(),
    warnings: z.array(z.string()),
    models: z.record(z.string(), model),
  }),
});

/** What a viewer is told of one file. Its name and state are for all who see sources. */
const file = z.object({
  path: z.string(),
  state: z.enum(['indexed', 'skipped', 'withheld', 'waiting']),
  may_read: z.boolean(),
  /** Why it was skipped, or what is missing from it. */
  reason: z.string().optional(),
  /** It was read by an earlier version of the readers. */
  is_outdated: z.boolean(),
  /** Only for those who may read it. */
  source_id: z.string().optional(),
});
export type SourceFile = z.output<typeof file>;

export const getFiles = defineContract({
  server: 'kb-server',
  method: 'GET',
  path: '/files',
  query: z.object({
    source: z.string(),
    /** One file's whole path, or a part of any. */
    path: z.string().optional(),
    contains: z.string().default(''),
    page: z.coerce.number().int().min(1).default(1),
    per_page: z.coerce
      .number()
      .int()
      .min(1)
      .max(FILES_PER_PAGE.atMost)
      .default(FILES_PER_PAGE.usually),
  }),
  reply: z.object({
    source: z.string(),
    count: z.number(),
    files: z.array(file),
    next_page: z.number().optional(),
  }),
});

/** Where someone says that what looked like a slip was meant. */
export const putConfirmation = defineContract({
  server: 'kb-server',
  method: 'PUT',
  path: '/confirmations',
  query: z.object({
    source: z.string(),
    /** `deletion`: the missing documents are gone for good. `opening`: the vanished restrictions are. */
    confirm: z.enum(['deletion', 'opening']),
    /** A document or a folder. Without it, the whole source. */
    path: z.string().default(''),
    /** Lifts only what was kept from this origin, such as `hr/`. */
    from: z.string().optional(),
    /** Only say which documents that would be. */
    dry_run: z.stringbool().default(false),
  }),
  reply: z.object({ source: z.string(), paths: z.array(z.string()) }),
});
