import { stripInvisible } from '@kb/auth-audit';
import { ToolError } from '@kb/server-kit';
import { z } from 'zod';
import { MAX_TODOS, priorities, type Todo } from '../domain/todo.ts';

export const todoId = z.string().trim().max(16).describe('As list_todos gives it.');

export const title = z
  .string()
  .overwrite((text) => stripInvisible(text).replace(/\s+/g, ' ').trim())
  .min(1)
  .max(100);

const dueFormats = [
  z.iso.date(),
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
];
const DUE_FORMAT =
  'ISO 8601: a date such as 2027-03-01, or a time with its offset such as 2027-03-01T17:00+08:00';
/** Room for nanoseconds and an offset. The format itself allows any number of decimals. */
const MAX_DUE_LENGTH = 35;
const isDue = (text: string): boolean =>
  text.length <= MAX_DUE_LENGTH && dueFormats.some((format) => format.safeParse(text).success);

export const due = z.string().refine(isDue, `Use ${DUE_FORMAT}`).describe(`${DUE_FORMAT}.`);
export const dueOrNone = z
  .string()
  .refine((text) => text === 'none' || isDue(text), `Use none, or ${DUE_FORMAT}`)
  .describe(`${DUE_FORMAT}. The word none clears it.`);

export const todoView = z.object({
  id: z.string(),
  title: z.string(),
  due: z.string().optional(),
  priority: z.enum(priorities),
  done: z.boolean(),
});

export const savedView = z.object({
  todo: todoView,
  priority_raised: z.boolean().describe('Low became medium, because it is due within a day.'),
});

export function renderTodo(todo: Todo): string {
  const facts = [todo.priority, todo.due && `due ${todo.due}`, todo.done && 'done'];
  return `${todo.id}: ${todo.title} (${facts.filter(Boolean).join(', ')})`;
}

export function renderSaved({ todo, priority_raised }: z.output<typeof savedView>): string {
  const note =
    '\nIt is due within a day, so its priority was raised from low to medium. Tell the person.';
  return `Saved ${renderTodo(todo)}${priority_raised ? note : ''}`;
}

const REFUSALS = {
  duplicate_title: {
    message:
      'Nothing was saved: you already have a todo with that title. Find it with list_todos (status all) and update it, or choose another title.',
    en: 'Nothing was saved: you already have a todo with that title. Change that one, or choose another title.',
    zh: '没有保存：你已有一条同名待办。请修改那一条，或换一个标题。',
  },
  full: {
    message: `Nothing was saved: you have ${MAX_TODOS} todos, which is the limit. Ask which finished one to delete.`,
    en: `Nothing was saved: you have ${MAX_TODOS} todos, which is the limit. Delete a finished one first.`,
    zh: `没有保存：你的待办已达 ${MAX_TODOS} 条上限。请先删除已完成的待办。`,
  },
  not_found: {
    message:
      'You have no such todo, so nothing was changed. Call list_todos for the current ids and titles.',
    en: 'You have no such todo, so nothing was changed. Look at your list again.',
    zh: '没有这条待办，未做任何更改。请重新查看你的待办列表。',
  },
};

export function refusal(code: keyof typeof REFUSALS): ToolError {
  const { message, ...forPerson } = REFUSALS[code];
  return new ToolError(code, message, { forPerson });
}
