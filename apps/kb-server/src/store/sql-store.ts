import { sql } from 'kysely';
import { type Access, mayRead } from '../domain/access.ts';
import type { DocumentInfo } from '../domain/knowledge.ts';
import type { Db, Engine } from './engine.ts';
import type { Store } from './store.ts';
import { documentId, documentWrites, writing } from './writes.ts';

const INFO = ['documents.id', 'path', 'title', 'author', 'url', 'updated_at'] as const;

export async function openSqlStore(db: Db, engine: Engine): Promise<Store> {
  await writing(db, async (trx) => engine.add(trx, await engine.prepare(trx)));

  /** Access lists never change once written, so only new ones are fetched. */
  const lists = new Map<number, Access>();
  let listsRevision = -1;
  let lastListId = 0;

  const stateQuery = db.selectFrom('index_state').select(['revision', 'model']);

  return {
    ...documentWrites(db, engine),

    async inventory(source, key) {
      const rows = await db
        .selectFrom('items')
        .leftJoin('documents', 'documents.id', 'items.id')
        .select(['key', 'path', 'version', 'source_access', 'note', 'documents.id'])
        .where((where) =>
          key === undefined
            ? where('source', '=', source)
            : where('items.id', '=', documentId(source, key)),
        )
        .execute();
      return new Map(
        rows.map(({ key: itemKey, path, version, source_access: access, note, id }) => [
          itemKey,
          { path, version, access, note: note ?? undefined, indexed: id !== null },
        ]),
      );
    },

    async counts() {
      const rows = await db
        .selectFrom('items')
        .innerJoin('documents', 'documents.id', 'items.id')
        .select(['source', db.fn.countAll().as('count')])
        .groupBy('source')
        .execute();
      return new Map(rows.map(({ source, count }) => [source, Number(count)]));
    },

    async viewOf(reader) {
      const { revision } = await stateQuery.executeTakeFirstOrThrow();
      if (revision > listsRevision) {
        const rows = await db
          .selectFrom('access_lists')
          .selectAll()
          .where('id', '>', lastListId)
          .orderBy('id')
          .execute();
        for (const { id, sets } of rows) lists.set(id, JSON.parse(sets) as Access);
        lastListId = Math.max(lastListId, rows.at(-1)?.id ?? 0);
        listsRevision = Math.max(listsRevision, revision);
      }
      const admits = mayRead(reader);
      return {
        revision,
        accessIds: [...lists].filter(([, access]) => admits(access)).map(([id]) => id),
      };
    },

    async document(id, { accessIds }) {
      const row = await db
        .selectFrom('documents')
        .innerJoin('items', 'items.id', 'documents.id')
        .select([...INFO, 'text'])
        .where('documents.id', '=', id)
        .where(engine.among('access_id', accessIds))
        .executeTakeFirst();
      if (!row) return undefined;
      const sections = await db
        .selectFrom('passages')
        .select(['start', 'end', 'section'])
        .where('document_id', '=', id)
        .where(engine.among('access_id', accessIds))
        .orderBy('start')
        .execute();
      return { ...infoOf(row), text: row.text, sections };
    },

    async passages(ids, view) {
      const rows = await db
        .selectFrom('passages')
        .innerJoin('documents', 'documents.id', 'passages.document_id')
        .innerJoin('items', 'items.id', 'documents.id')
        .select([...INFO, 'passages.id as passage_id', 'section', 'passages.text', 'terms'])
        .where(engine.among('passages.id', ids))
        .where(engine.among('documents.access_id', view.accessIds))
        .execute();
      return new Map(
        rows.map((row) => [
          row.passage_id,
          { document: infoOf(row), section: row.section, text: row.text, terms: row.terms },
        ]),
      );
    },

    matchTerms: (terms, query) => engine.matchTerms(terms, query),

    useModel: (model) =>
      writing(db, async (trx) => {
        const { numUpdatedRows } = await trx
          .updateTable('index_state')
          .set({ model })
          .where('model', '!=', model)
          .executeTakeFirst();
        if (numUpdatedRows > 0) await sql`update passage_vectors set vector = null`.execute(trx);
      }),

    async countUnembedded() {
      const { rows } = await sql<{ count: number }>`
        select count(*) as count from passage_vectors where vector is null`.execute(db);
      return Number(rows[0]?.count);
    },

    async unembedded(limit) {
      const rows = await db
        .selectFrom('passages')
        .innerJoin('documents', 'documents.id', 'passages.document_id')
        .select(['passages.id', 'title', 'section', 'passages.text'])
        .where(
          'passages.id',
          'in',
          sql<number>`(select id from passage_vectors where vector is null order by id limit ${limit})`,
        )
        .execute();
      return rows.map((row) => ({
        passageId: row.id,
        text: [row.title, row.section, row.text].filter(Boolean).join('\n'),
      }));
    },

    putVectors: (model, vectors) =>
      writing(db, async (trx) => {
        const state = await trx.selectFrom('index_state').select('model').executeTakeFirstOrThrow();
        if (state.model !== model) return;
        for (const { passageId, vector } of vectors) await engine.putVector(trx, passageId, vector);
      }),

    async matchVector(model, vector, query) {
      const state = await stateQuery.executeTakeFirstOrThrow();
      return state.model === model ? engine.matchVector(vector, query) : [];
    },
  };
}

function infoOf(row: {
  id: string;
  path: string;
  title: string;
  author: string | null;
  url: string | null;
  updated_at: string;
}): DocumentInfo {
  const { id, path, title, author, url, updated_at: updatedAt } = row;
  return { id, path, title, author: author ?? undefined, url: url ?? undefined, updatedAt };
}
