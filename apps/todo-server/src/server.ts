import { checkDatabase } from '@kb/runtime/database';
import { defineServer } from '@kb/server-kit';
import manifest from '../package.json' with { type: 'json' };
import { migrations, openBuiltInStore } from './adapters/built-in-store.ts';
import { createTodo } from './tools/create-todo.ts';
import { deleteTodo } from './tools/delete-todo.ts';
import { listTodos } from './tools/list-todos.ts';
import { updateTodo } from './tools/update-todo.ts';

export const todoServer = defineServer({
  name: 'todo-server',
  version: manifest.version,
  summary: "the caller's private todo list",
  sensitivity: 'normal',
  settings: {},
  open: async (context) => ({ deps: await openBuiltInStore(context) }),
  checks: (context) => ({ database: checkDatabase(context, migrations) }),
  tools: [listTodos, createTodo, updateTodo, deleteTodo],
});
