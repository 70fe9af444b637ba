import { randomBytes } from 'node:crypto';
import { type DatabaseOwner, openDatabase } from '@kb/runtime/database';
import type { Migration } from 'kysely';
import { MAX_TODOS, titleKey, type Todo, type TodoStore } from '../domain/todo.ts';

interface Row {
  id: string;
  owner: string;
  /** One of the owner's `MAX_TODOS` places. Its unique key keeps the limit, where a count would race. */
  slot: number;
  title: string;
  title_key: string;
  due: string | null;
  priority: Todo['priority'];
  done: number;
  created_at: string;
  revision: number;
}

export const migrations: Record<string, Migration> = {
  '001-todos': {
    up: ({ schema }) =>
      schema
        .createTable('todos')
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('owner', 'text', (column) => column.notNull())
        .addColumn('slot', 'integer', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('title_key', 'text', (column) => column.notNull())
        .addColumn('due', 'text')
        .addColumn('priority', 'text', (column) => column.notNull())
        .addColumn('done', 'integer', (column) => column.notNull())
        .addColumn('created_at', 'text', (column) => column.notNull())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('todos_key', ['owner', 'id'])
        .addUniqueConstraint('todos_slot', ['owner', 'slot'])
        .addUniqueConstraint('todos_title', ['owner', 'title_key'])
        .execute(),
  },
};

const SLOTS = Array.from({ length: MAX_TODOS }, (_, slot) => slot);

function toTodo({ id, title, due, priority, done }: Row): Todo {
  return { id, title, due: due ?? undefined, priority, done: done === 1 };
}

function toColumns({
  title,
  due,
  priority,
  done,
}: Omit<Todo, 'id'>): Pick<Row, 'title' | 'title_key' | 'due' | 'priority' | 'done'> {
  return { title, title_key: titleKey(title), due: due ?? null, priority, done: Number(done) };
}

/** A write that changes no row lost a race to another call, so it reads again and starts over. */
export async function openBuiltInStore(context: DatabaseOwner): Promise<TodoStore> {
  const db = await openDatabase<{ todos: Row }>(context, migrations);
  const rowsOf = (owner: string): Promise<Row[]> =>
    db
      .selectFrom('todos')
      .selectAll()
      .where('owner', '=', owner)
      .orderBy('created_at')
      .orderBy('slot')
      .execute();
  const isTaken = (rows: Row[], title: string, id?: string): boolean =>
    rows.some((row) => row.id !== id && row.title_key === titleKey(title));

  const store: TodoStore = {
    list: async (owner) => (await rowsOf(owner)).map(toTodo),

    async add(owner, todo) {
      const rows = await rowsOf(owner);
      if (isTaken(rows, todo.title)) return 'duplicate_title';
      const slot = SLOTS.find((candidate) => rows.every((row) => row.slot !== candidate));
      if (slot === undefined) return 'full';

      const id = `t${randomBytes(3).toString('hex')}`;
      const created_at = new Date().toISOString();
      const row = await db
        .insertInto('todos')
        .values({ ...toColumns(todo), id, owner, slot, created_at, revision: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .returningAll()
        .executeTakeFirst();
      return row ? toTodo(row) : store.add(owner, todo);
    },

    async update(owner, id, change) {
      const before = (await rowsOf(owner)).find((row) => row.id === id);
      if (!before) return 'not_found';
      const todo = change(toTodo(before));
      try {
        const row = await db
          .updateTable('todos')
          .set({ ...toColumns(todo), revision: before.revision + 1 })
          .where((where) => where.and({ owner, id, revision: before.revision }))
          .returningAll()
          .executeTakeFirst();
        return row ? toTodo(row) : store.update(owner, id, change);
      } catch (error) {
        if (isTaken(await rowsOf(owner), todo.title, id)) return 'duplicate_title';
        throw error;
      }
    },

    async remove(owner, id, title) {
      const { numDeletedRows } = await db
        .deleteFrom('todos')
        .where((where) => where.and({ owner, id, title_key: titleKey(title) }))
        .executeTakeFirstOrThrow();
      return numDeletedRows === 1n;
    },
  };
  return store;
}
