export const MAX_TODOS = 100;
export const priorities = ['low', 'medium', 'high'] as const;

export interface Todo {
  id: string;
  title: string;
  /** An ISO 8601 date, or a time with its offset, as the person gave it. */
  due?: string;
  priority: (typeof priorities)[number];
  done: boolean;
}

/** Each method sees only the todos of `owner`, and its rules hold when replicas race. */
export interface TodoStore {
  /** Oldest first. */
  list(owner: string): Promise<Todo[]>;
  add(owner: string, todo: Omit<Todo, 'id'>): Promise<Todo | 'duplicate_title' | 'full'>;
  /** Saves what `change` makes of the todo as it is now. */
  update(
    owner: string,
    id: string,
    change: (todo: Todo) => Todo,
  ): Promise<Todo | 'duplicate_title' | 'not_found'>;
  /** Gives false unless there was a todo with both that id and that title. */
  remove(owner: string, id: string, title: string): Promise<boolean>;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** A date with no time counts from its start in UTC. */
function dueTime({ due }: Pick<Todo, 'due'>): number {
  return due ? Date.parse(due) : Number.MAX_SAFE_INTEGER;
}

export function needsRaising(todo: Omit<Todo, 'id'>): boolean {
  return todo.priority === 'low' && !todo.done && dueTime(todo) - Date.now() <= DAY_MS;
}

/** Soonest first, then the most important. */
export function byUrgency(one: Todo, other: Todo): number {
  const importance = priorities.indexOf(other.priority) - priorities.indexOf(one.priority);
  return dueTime(one) - dueTime(other) || importance;
}

/** Titles that differ only in case or character width are the same title. */
export function titleKey(title: string): string {
  return title.normalize('NFKC').toLowerCase();
}
