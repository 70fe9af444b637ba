/** What every file reader produces. Text is plain: no inline markup is left in it. */
export type Block =
  | { kind: 'heading'; level: number; text: string }
  | { kind: 'paragraph'; text: string }
  /** One line of a list or a table, with its marker. */
  | { kind: 'item'; text: string; caption?: string }
  /** Where the blocks that follow are, such as "page 37". */
  | { kind: 'place'; text: string };

export interface Extracted {
  blocks: Block[];
  title?: string;
  author?: string;
  links?: { text: string; url: string }[];
  /** What is missing from `blocks`, for the sync report. */
  warning?: string;
}

/** A file that cannot be indexed. The message goes into the sync report: say what to do. */
export class UnreadableError extends Error {
  override name = 'UnreadableError';
}

const CJK = String.raw`[\p{sc=Han}\u3000-\u303f\uff00-\uffef]`;
const CJK_WRAP = new RegExp(String.raw`(?<=${CJK}) ?\n ?(?=${CJK})`, 'gu');

/** Joins wrapped lines. Chinese wraps anywhere and has no spaces, so none is put in. */
export function unwrap(text: string): string {
  return text
    .replace(/[^\S\n]+/g, ' ')
    .replace(CJK_WRAP, '')
    .replace(/\s+/g, ' ')
    .trim();
}
