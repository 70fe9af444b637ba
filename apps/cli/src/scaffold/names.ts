/** One name in each spelling that a template needs. */
export type Names = Record<'name' | 'snake' | 'camel' | 'words' | 'title', string>;

/** `name` is lower-case words, joined by hyphens or underscores. */
export function spell(name: string, maxLength: number): Names {
  if (!/^[a-z][a-z\d]+(?:[-_][a-z\d]+)*$/.test(name) || name.length > maxLength) {
    throw new Error(
      `"${name}" cannot be used as a name. Give 2 to ${maxLength} lower-case letters and digits, with hyphens between words, such as meeting-room.`,
    );
  }
  const parts = name.split(/[-_]/);
  const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  return {
    name: parts.join('-'),
    snake: parts.join('_'),
    camel: parts.map((part, index) => (index > 0 ? capital(part) : part)).join(''),
    words: parts.join(' '),
    title: capital(parts.join(' ')),
  };
}
