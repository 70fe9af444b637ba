import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const libraryMigration: Migration = {
  async up({ schema }: Kysely<unknown>) {
    await schema
      .createTable('library_collections')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('key', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('owners', 'text', required)
      .addColumn('revision', 'integer', required)
      .execute();
    await schema
      .createTable('library_documents')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('key', 'text', required)
      .addColumn('collection', 'text', required)
      .addColumn('is_deleted', 'integer', required)
      .addColumn('published', 'integer')
      .addColumn('draft', 'integer')
      .addColumn('revision', 'integer', required)
      .addColumn('changes', 'integer', required)
      .addColumn('indexed_changes', 'integer', required)
      .execute();
    await schema
      .createTable('library_versions')
      .addColumn('document_id', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('content_id', 'text', required)
      .addColumn('readers', 'text', required)
      .addColumn('settings', 'text', required)
      .addColumn('problems', 'text', required)
      .addColumn('saved_at', 'text', required)
      .addColumn('published_at', 'text')
      .addPrimaryKeyConstraint('library_versions_key', ['document_id', 'number'])
      .execute();
    await schema
      .createTable('library_contents')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('collection', 'text', required)
      .addColumn('original_id', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('given_title', 'text')
      .addColumn('title', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('unread', 'text')
      .addColumn('reader_version', 'text', required)
      .addColumn('reading', 'text')
      .execute();
    await schema
      .createTable('library_originals')
      .addColumn('id', 'text', required)
      .addColumn('part', 'integer', required)
      .addColumn('collection', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('base64', 'text', required)
      .addPrimaryKeyConstraint('library_originals_key', ['id', 'part'])
      .execute();
  },
};
