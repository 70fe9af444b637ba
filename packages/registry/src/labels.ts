// Reads a tool's labels. Cards, the terminal and the approval page all come through here.
import type { Display, Field, Words } from './display.ts';

/** A server chooses these names, and may choose one that every object inherits, such as `constructor`. */
export const own = <T>(record: Record<string, T> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

/** What is declared for a field. `parent` is the object or list that holds it. */
export function fieldOf(display: Display | undefined, name: string, parent?: string): Field {
  const specific = parent === undefined ? undefined : own(display?.fields, `${parent}.${name}`);
  return specific ?? own(display?.fields, name) ?? {};
}

/** `due_date` and `dueDate` as "Due date". */
export function spellOut(name: string): string {
  const spaced = name
    .replace(/(?<=\p{Ll})\p{Lu}(?!\p{Lu})/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[_-]+/g, ' ')
    .trim();
  return spaced.replace(/^./u, (first) => first.toUpperCase()) || name;
}

export function labelOf(field: Field, name: string, language: keyof Words): string {
  return field[language] ?? field.en ?? spellOut(name);
}

/** What a value is called, if it has a name. A list is looked up whole, as `a,b`. */
export function namedValue(
  { values }: Field,
  value: unknown,
): NonNullable<Field['values']>[string] | undefined {
  const parts: unknown[] = [value].flat();
  const isPlain = parts.every((part) => typeof part !== 'object');
  return isPlain ? own(values, parts.join(',')) : undefined;
}
