/** What plain text cannot show: a link, with its address as the file gives it, or a picture. */
export type Reference = { kind: 'link'; text: string; href: string } | { kind: 'picture' };

/** What every file reader produces. Text is plain: no inline markup is left in it. */
export type Block = { references?: Reference[] } &
  /** The label of a tab or an accordion's panel is a heading, but never the document's title. */
  (
    | { kind: 'heading'; level: number; text: string; isLabel?: true }
    | { kind: 'paragraph'; text: string }
    /** One line of a list or a table, with its marker. */
    | { kind: 'item'; text: string; caption?: string }
    /** Where the blocks that follow are, such as "page 37". */
    | { kind: 'place'; text: string }
  );

export interface Extracted {
  blocks: Block[];
  title?: string;
  author?: string;
  /** One sentence for each part that is missing from `blocks`, which says where it is and why. */
  unread?: string[];
  /** It has scans, which were left for later as `Scanning` asked. */
  awaitsOcr?: boolean;
}

/** A file that cannot be indexed. The message goes into the sync report: say what to do. */
export class UnreadableError extends Error {
  override name = 'UnreadableError';
}

const LIST_MARKER =
  /^\s*([-*•·●▪◦]\s|\d{1,3}[.)]\s|\d{1,3}、|[(（][\d一二三四五六七八九十a-z]{1,3}[)）])/;

/** Whether a line opens with a bullet or a number, whether a program or its author put it there. */
export function isListItem(line: string): boolean {
  return LIST_MARKER.test(line);
}

/** Whether a text announces what follows it, and so says little without it. */
export function isLeadIn(text: string): boolean {
  return /[:：]$/.test(text);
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
