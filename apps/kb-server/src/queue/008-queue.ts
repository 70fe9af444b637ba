import type { Kysely, Migration } from 'kysely';

/** A column whose type ends in `?` may be null. */
type Columns = Record<string, 'text' | 'text?' | 'integer'>;

export const queueMigration: Migration = {
  async up(db: Kysely<{ queue_state: Record<string, number> }>) {
    async function create(name: string, key: string[], columns: Columns): Promise<void> {
      let table = db.schema.createTable(name);
      for (const [column, type] of Object.entries(columns))
        table =
          type === 'text?'
            ? table.addColumn(column, 'text')
            : table.addColumn(column, type, (built) => built.notNull());
      await table.addPrimaryKeyConstraint(`${name}_key`, key as never[]).execute();
    }

    await create('queue_state', ['id'], {
      id: 'integer',
      misses: 'integer',
      erasures: 'integer',
      fixes: 'integer',
      grouped: 'integer',
    });
    await db
      .insertInto('queue_state')
      .values({ id: 1, misses: 1, erasures: 0, fixes: 0, grouped: 0 })
      .execute();
    await create('queue_items', ['id'], {
      id: 'text',
      owners: 'text?',
      people: 'integer',
      last_asked: 'text',
      was_answered: 'integer',
    });
    await create('queue_questions', ['item_id', 'text'], {
      item_id: 'text',
      text: 'text',
      position: 'integer',
      is_written: 'integer',
      status: 'text',
      document_id: 'text?',
      stamp: 'text',
      checked_at: 'text',
    });
    await create('queue_dismissals', ['owner', 'item_id'], {
      owner: 'text',
      item_id: 'text',
      day: 'text',
    });
    await create('answer_links', ['id'], {
      id: 'text',
      item_id: 'text',
      question: 'text',
      document_id: 'text',
      text: 'text?',
      section: 'text?',
      owners: 'text',
      added_at: 'text',
    });
    await create('glossary_terms', ['id'], {
      id: 'text',
      said: 'text',
      means: 'text',
      owners: 'text',
      added_at: 'text',
    });
    await create('disagreements', ['id'], { id: 'text', places: 'text', day: 'text' });
  },
};
