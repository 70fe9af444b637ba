import type { RestoreRule } from '@kb/runtime/restore';

const PUBLISHED = `library_documents
  left join library_versions on document_id = library_documents.id and number = published`;
/** Its readers were not all staff in the replaced data, and not those of the backup either. */
const NARROWED = `select library_documents.id from ${PUBLISHED}
  join replaced on replaced.id = library_documents.id
  where published is not null and replaced.readers not in ('[]', library_versions.readers)`;

const keepWithdrawn: RestoreRule = {
  says: 'These library documents were withdrawn, deleted or given other readers after the backup. They are withdrawn until an owner publishes them again',
  reads: {
    needs: 'library_documents',
    sql: `select library_documents.id, coalesce(readers, 'withdrawn') as readers from ${PUBLISHED}`,
    columns: { id: 'text', readers: 'text' },
    otherwise:
      'The library is as it was in the backup. Ask its owners to withdraw or restrict again whatever they have since.',
  },
  lists: {
    needs: 'library_documents',
    sql: `select collection || '/' || id as name from library_documents where id in (${NARROWED})`,
  },
  steps: [
    {
      needs: 'library_documents',
      sql: `update library_documents set published = null, revision = revision + 1, changes = changes + 1
        where id in (${NARROWED})`,
    },
  ],
};

const HANDED_OVER = `select id from replaced
  join library_collections on library_collections.key = replaced.key
  where library_collections.owners <> replaced.owners`;

const keepOwners: RestoreRule = {
  says: 'These collections keep the owners that they were given after the backup',
  reads: {
    needs: 'library_collections',
    sql: 'select key, owners from library_collections',
    columns: { key: 'text', owners: 'text' },
  },
  lists: {
    needs: 'library_collections',
    sql: `select id as name from library_collections where id in (${HANDED_OVER})`,
  },
  steps: [
    {
      needs: 'library_collections',
      sql: `update library_documents set changes = changes + 1 where collection in (${HANDED_OVER})`,
    },
    {
      needs: 'library_collections',
      sql: `update library_collections set owners = replaced.owners, revision = revision + 1
        from replaced where replaced.key = library_collections.key`,
    },
  ],
};

/** kb-server brings the index in step with what these change, before it serves a call. */
export const libraryRestoreRules = [keepWithdrawn, keepOwners];
