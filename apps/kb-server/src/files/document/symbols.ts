import { codePoint } from 'dingbat-to-unicode';

const SYMBOL_FONT = /^(symbol|webdings|wingdings( [23])?)$/i;
/** Office stores a symbol font's 256 characters from here, in Unicode's area for private use. */
const PRIVATE_START = 0xf000;
/** The symbol fonts have many drawings of each box, tick and cross. One of each is enough to search for. */
const MARKS: [RegExp, string][] = [
  [/[□◻⬜❏-❒\u{1f78e}-\u{1f793}]/u, '☐'],
  [/\u{1f5f9}/u, '☑'],
  [/\u{1f5f8}/u, '✓'],
  [/[\u{1f5f4}\u{1f5f6}]/u, '✗'],
  [/[⌧⮽\u{1f5f5}\u{1f5f7}]/u, '☒'],
];

export const tickBox = (isTicked: boolean): string => (isTicked ? '☒' : '☐');

/** The characters that a font draws for this text. In Wingdings, "þ" is a ticked box. */
export function drawnText(text: string, font = ''): string {
  if (!SYMBOL_FONT.test(font)) return text;
  return text.replace(/[!-\u00ff\uf020-\uf0ff]/g, (character) => {
    const drawn = codePoint(font, character.charCodeAt(0) % PRIVATE_START)?.string ?? '';
    return MARKS.find(([drawings]) => drawings.test(drawn))?.[1] ?? drawn;
  });
}

/** Every bullet is written as a dash. One that is a tick or a box says something, and is kept. */
export function bulletLabel(bullet: string, font?: string): string {
  const mark = /[☐☑☒✓✔✗✘]/.exec(drawnText(bullet, font));
  return mark ? `- ${mark[0]}` : '-';
}
