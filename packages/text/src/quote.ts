import { restoreIdeographs } from './radicals.ts';

/** UTF-16 offsets, as `slice` takes them. */
export interface Span {
  start: number;
  end: number;
}

/** Wide or typographic punctuation that NFKC leaves alone. */
const NARROW: Record<string, string> = {
  '。': '.',
  '、': ',',
  '“': '"',
  '”': '"',
  '「': '"',
  '」': '"',
  '‘': "'",
  '’': "'",
  '【': '[',
  '】': ']',
  '–': '-',
  '—': '-',
  '‐': '-',
  '‑': '-',
  '…': '...',
};

/** A character with its accents, so that é matches whether it is one code point or two. */
const CHARACTER = /\S\p{M}*/gu;

/** Only width is folded: all of NFKC would also let 10² pass for 102. */
function fold(character: string): string {
  if (character.length === 1 && character < '\u0080') return character;
  const narrow = /[\uff00-\uffef\ufb00-\ufb06]/.test(character)
    ? character.normalize('NFKC')
    : restoreIdeographs(character.normalize('NFC'));
  return NARROW[narrow] ?? narrow;
}

/** Whether a cut at `offset` falls inside a number or a word of an alphabet that spaces its words. */
function splitsWord(text: string, offset: number): boolean {
  const around = text.slice(Math.max(0, offset - 2), offset + 2).normalize('NFKC');
  const before = around.slice(0, Math.min(offset, 2));
  const after = around.slice(before.length);
  return (
    (/[a-z]$/i.test(before) && /^[a-z]/i.test(after)) ||
    (/\d$/.test(before) && /^[.,]?\d/.test(after)) ||
    (/\d[.,]$/.test(before) && /^\d/.test(after))
  );
}

/**
 * Where `quote` stands in `text`, ignoring only spacing and the width of punctuation. A match may
 * not start or end inside a word or a number: "5 days" is no quote of "15 days".
 */
export function findQuote(text: string, quote: string): Span | undefined {
  const needle = (quote.match(CHARACTER) ?? []).map(fold).join('');
  if (!needle) return undefined;

  let haystack = '';
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    haystack += fold(character);
    while (starts.length < haystack.length) {
      starts.push(index);
      ends.push(index + character.length);
    }
  }

  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + 1)) {
    const start = starts[at] ?? 0;
    const end = ends[at + needle.length - 1] ?? 0;
    if (!splitsWord(text, start) && !splitsWord(text, end)) return { start, end };
  }
  return undefined;
}
