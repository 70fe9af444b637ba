import { Converter } from 'opencc-js/t2cn';
import { stem } from 'porter2';
import { restoreIdeographs } from './radicals.ts';

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const RUN = new RegExp(String.raw`([${CJK}]+)|(?:(?![${CJK}])[\p{L}\p{N}\p{M}])+`, 'gu');
/** A wrapped line in Chinese breaks anywhere, even inside a word. */
const WRAP = new RegExp(String.raw`(?<=[${CJK}])\n(?=[${CJK}])`, 'gu');

// The package's own declarations do not resolve under nodenext.
const toSimplified = (Converter as (locales: object) => (text: string) => string)({
  from: 'tw',
  to: 'cn',
});
const simplified = new Map<string, string>();

/**
 * One character at a time, so that a word folds alike in a question and in a document. Twice,
 * because a few results are themselves Traditional forms: 麼 gives 么, which gives 幺.
 */
function simplify(character: string): string {
  let folded = simplified.get(character);
  if (!folded) simplified.set(character, (folded = toSimplified(toSimplified(character))));
  return folded;
}

/** "it" and "us" are left out, as IT and US are among the things that people ask about. */
const STOP_WORDS = new Set(
  `a about am an and any are as at be been being but by can could did do does for from had has have
  he her him his how i if in into is me my of on or our s she should so some t than that the their
  them then there these they this those to was we were what when where which who whom why will with
  would you your 什么 怎么 么样 么办 如何 哪些 是否 请问 多少`
    .split(/\s+/)
    .map((word) => Array.from(word, simplify).join('')),
);

function plain(text: string): string {
  return restoreIdeographs(text)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(WRAP, '');
}

function split(text: string, keep: (word: string) => boolean): string[] {
  const tokens: string[] = [];
  for (const [run, ideographs] of plain(text).matchAll(RUN)) {
    if (!ideographs) {
      if (keep(run)) tokens.push(stem(run));
      continue;
    }
    const characters = Array.from(ideographs, simplify);
    if (characters.length === 1) tokens.push(...characters);
    for (let index = 1; index < characters.length; index++) {
      const pair = `${characters[index - 1]}${characters[index]}`;
      if (keep(pair)) tokens.push(pair);
    }
  }
  return tokens;
}

/**
 * Search terms: stems for English, and for Chinese each pair of neighbouring characters, in
 * Simplified form. Word segmenters split terms such as 陪产假 wrongly; pairs cannot.
 */
export function tokenize(text: string): string[] {
  return split(text, () => true);
}

/** The terms that say what a text is about: `tokenize` without words such as "the" and "how". */
export function keywords(text: string): string[] {
  return split(text, (word) => !STOP_WORDS.has(word));
}

/** What an index holds: `keywords`, and each Chinese character too, so that 年假 finds 年休假. */
export function indexTerms(text: string): string[] {
  return [...keywords(text), ...(plain(text).match(/\p{sc=Han}/gu) ?? []).map(simplify)];
}
