import type { Kysely, Migration } from 'kysely';
import { erasableMisses } from '../gaps/004-erasable-misses.ts';
import { libraryMigration } from '../library/007-library.ts';
import { queueMigration } from '../queue/008-queue.ts';
import { editionsMigration } from './editions-migration.ts';
import { restrictionsMigration } from './restrictions-migration.ts';
import type { Withheld } from './store.ts';

export interface Tables {
  /** One row. Every write updates it first, which makes writers on all replicas take turns. */
  index_state: {
    id: number;
    revision: number;
    vector_revision: number;
    last_id: number;
    model: string;
  };
  access_lists: { id: number; digest: string; sets: string };
  /** Everything that a source has listed, skipped items too. */
  items: {
    id: string;
    source: string;
    key: string;
    path: string;
    version: string;
    note: string | null;
    unread: string | null;
    reader_version: string | null;
    fingerprint: string | null;
    /** JSON. */
    restrictions: string;
    /** JSON: what is said of its edition, if anything is. */
    statements: string | null;
    withheld: Withheld | null;
    digest: string | null;
    listed_at: number;
    first_listed_at: number;
  };
  documents: {
    id: string;
    access_id: number;
    title: string;
    author: string | null;
    url: string | null;
    updated_at: string;
    text: string;
  };
  passages: {
    id: number;
    document_id: string;
    access_id: number;
    length: number;
    start: number;
    end: number;
    section: string;
    text: string;
    terms: string;
    /** JSON: its links and pictures. */
    refs: string;
  };
  /** The `Engine` creates it. A passage has a row from the start, and a vector once embedded. */
  passage_vectors: { id: number; document_id: string; access_id: number; vector: null };
  /** Documents that have left their path, so that one which has only moved is found by its old id. */
  former_documents: {
    id: string;
    source: string;
    fingerprint: string | null;
    /** A hash of its file name and title. */
    name_digest: string;
    left_at: number;
    /** The id that it has now. */
    successor: string | null;
  };
  /** The groups that callers have been in. It does not say who was in which. */
  known_groups: { name: string };
  /** `readers` is JSON: what `ingest --readers` last said of the whole source. */
  sources: { name: string; report: string; readers: string | null };
  leases: { name: string; holder: string; expires_at: number };
  misses: { id: string; day: string; query: string; asker: string };
  pseudonym_key: { key: string };
}

/** The tables that are alike on every database. Each `Engine` derives its own from `passages`. */
export const migrations: Record<string, Migration> = {
  '001-documents': {
    async up(db: Kysely<Tables>) {
      const { schema } = db;
      await schema
        .createTable('index_state')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('vector_revision', 'integer', (column) => column.notNull())
        .addColumn('last_id', 'integer', (column) => column.notNull())
        .addColumn('model', 'text', (column) => column.notNull())
        .execute();
      await db
        .insertInto('index_state')
        .values({ id: 1, revision: 0, vector_revision: 0, last_id: 0, model: '' })
        .execute();
      await schema
        .createTable('access_lists')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('digest', 'text', (column) => column.notNull().unique())
        .addColumn('sets', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('items')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('source', 'text', (column) => column.notNull())
        .addColumn('key', 'text', (column) => column.notNull())
        .addColumn('path', 'text', (column) => column.notNull())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('source_access', 'text', (column) => column.notNull())
        .addColumn('note', 'text')
        .execute();
      await schema.createIndex('items_by_source').on('items').column('source').execute();
      await schema
        .createTable('documents')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('access_id', 'integer', (column) => column.notNull())
        .addColumn('own_access', 'text', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('author', 'text')
        .addColumn('url', 'text')
        .addColumn('updated_at', 'text', (column) => column.notNull())
        .addColumn('text', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('passages')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('document_id', 'text', (column) => column.notNull())
        .addColumn('access_id', 'integer', (column) => column.notNull())
        .addColumn('length', 'integer', (column) => column.notNull())
        .addColumn('start', 'integer', (column) => column.notNull())
        .addColumn('end', 'integer', (column) => column.notNull())
        .addColumn('section', 'text', (column) => column.notNull())
        .addColumn('text', 'text', (column) => column.notNull())
        .addColumn('terms', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createIndex('passages_by_document')
        .on('passages')
        .columns(['document_id', 'access_id', 'length'])
        .execute();
      await schema
        .createTable('sources')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('report', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('leases')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('holder', 'text', (column) => column.notNull())
        .addColumn('expires_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('misses')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('day', 'text', (column) => column.notNull())
        .addColumn('query', 'text', (column) => column.notNull())
        .addColumn('asker', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '002-links-and-paths': {
    async up(db: Kysely<Tables>) {
      await db.schema
        .alterTable('passages')
        .addColumn('refs', 'text', (column) => column.notNull().defaultTo('[]'))
        .execute();
      // Every document now looks changed, so its next sync or push reads its links and path too.
      await db.updateTable('items').set({ version: '' }).execute();
    },
  },
  '003-restrictions': restrictionsMigration,
  '004-erasable-misses': erasableMisses,
  // No item has a reader's version yet, so all of them are read again.
  '005-readings': {
    async up({ schema }: Kysely<Tables>) {
      for (const column of ['unread', 'reader_version', 'fingerprint'])
        await schema.alterTable('items').addColumn(column, 'text').execute();
      await schema.createIndex('items_by_fingerprint').on('items').column('fingerprint').execute();
    },
  },
  '006-editions': editionsMigration,
  '007-library': libraryMigration,
  '008-queue': queueMigration,
};
