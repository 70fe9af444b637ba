import { Refusal } from '@kb/runtime';
import { PUSHED } from '../sources/source.ts';

/** The stored name of the source that someone means. They may leave out a pushed one's prefix. */
export function sourceNamed(all: ReadonlyMap<string, unknown>, given: string): string {
  const name = [given, PUSHED + given].find((each) => all.has(each));
  if (name) return name;
  const names = [...all.keys()].join(', ') || 'none';
  throw new Refusal(404, 'not_found', `There is no such source. There are: ${names}.`);
}
