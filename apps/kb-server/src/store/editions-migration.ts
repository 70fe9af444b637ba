import type { Kysely, Migration } from 'kysely';
import type { Tables } from './schema.ts';

/** The readers' version changes with this, so stored documents have their front matter read again. */
export const editionsMigration: Migration = {
  async up({ schema }: Kysely<Tables>) {
    await schema.alterTable('items').addColumn('statements', 'text').execute();
    await schema
      .createTable('known_groups')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .execute();
    await schema
      .createTable('former_documents')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('source', 'text', (column) => column.notNull())
      .addColumn('fingerprint', 'text')
      .addColumn('name_digest', 'text', (column) => column.notNull())
      .addColumn('left_at', 'bigint', (column) => column.notNull())
      .addColumn('successor', 'text')
      .execute();
    for (const column of ['fingerprint', 'name_digest', 'successor'])
      await schema
        .createIndex(`former_documents_by_${column}`)
        .on('former_documents')
        .column(column)
        .execute();
  },
};
