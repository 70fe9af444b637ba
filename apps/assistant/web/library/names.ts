import { languageOf } from '@kb/text/language';

/** The names in a list that someone typed, in either language's punctuation. */
export function namesIn(typed: string): string[] {
  return typed.split(/[,，、;；]/).flatMap((name) => name.trim() || []);
}

/** An office or another such value, by its name in this language if it has one. */
export function localName(
  value: string,
  otherNames: string[] | undefined,
  language: string,
): string {
  return [value, ...(otherNames ?? [])].find((name) => languageOf(name) === language) ?? value;
}

export function sizeOf(bytes: number): string {
  const power = [3, 2].find((each) => bytes >= 1024 ** each) ?? 1;
  return `${Math.ceil((bytes / 1024 ** power) * 10) / 10} ${['kB', 'MB', 'GB'][power - 1]}`;
}
