import { simplifyText } from '@kb/text';
import type { Example } from '../skills/examples.ts';

// Tells the words that ask ("could you add a todo to…") from the words that are the matter itself.
// Nothing here knows a language: an action's examples show which words ask, and where they end.

interface Token {
  word: string;
  start: number;
  end: number;
  isMark: boolean;
}

/** A Chinese character, a word (an address or a code is one), or a punctuation mark. */
const TOKEN =
  /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+(?:['’._@-](?:(?!\p{sc=Han})[\p{L}\p{N}])+)*|(\S)/gu;
const CODE = /^(?:[a-z]+-|[a-z])?\d+$/i;
const SEPARATOR = /[,.:;!?，。：；！？、\-–—"“”「」]/;

function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: word, 1: mark, index }) => ({
    // All codes and numbers count as one word.
    word: CODE.test(word) ? '0' : simplifyText(word.toLowerCase().replace('’', "'")),
    start: index,
    end: index + word.length,
    isMark: mark !== undefined && SEPARATOR.test(mark),
  }));
}

/** What the examples show of the words around one slot. */
interface Frame {
  /** From -1 for a word that only ever asks, to 1 for one that never does. */
  weight: (token: Token) => number;
  before: Set<string>;
  after: Set<string>;
}

function frameOf(examples: Example[], slot: string): Frame {
  const counts = new Map<string, { inside: number; outside: number }>();
  const [before, after] = [new Set<string>(), new Set<string>()];
  for (const { pieces } of examples) {
    const words = pieces.map(({ text }) => tokensOf(text).filter(({ isMark }) => !isMark));
    for (const [at, piece] of pieces.entries()) {
      for (const { word } of words[at] ?? []) {
        const count = counts.get(word) ?? { inside: 0, outside: 0 };
        count[piece.slot ? 'inside' : 'outside']++;
        counts.set(word, count);
      }
      if (piece.slot !== slot) continue;
      before.add(words[at - 1]?.at(-1)?.word ?? '');
      after.add(words[at + 1]?.[0]?.word ?? '');
    }
  }
  const weight = ({ word, isMark }: Token): number => {
    const { inside = 1, outside = 0 } = counts.get(word) ?? {};
    return isMark ? 0 : (inside - outside) / (inside + outside);
  };
  return { weight, before, after };
}

/**
 * The stretch of a message that is most unlike the asking words. It starts and ends at punctuation,
 * or beside a word that borders a slot in some example, so that no sentence loses its first words.
 */
export function textIn(message: string, examples: Example[]): string {
  const tokens = tokensOf(message);
  const { weight, before, after } = frameOf(examples, 'text');
  const isEdge = (token: Token | undefined, words: Set<string>): boolean =>
    !token || token.isMark || words.has(token.word);

  // The best run that ends at each token, as in Kadane's algorithm.
  let best = { score: 0, start: 0, end: 0 };
  let run = { score: -Infinity, start: 0 };
  for (const [at, token] of tokens.entries()) {
    if (!token.isMark && isEdge(tokens[at - 1], before) && run.score <= 0)
      run = { score: 0, start: token.start };
    run.score += weight(token);
    if (token.isMark || run.score <= best.score || !isEdge(tokens[at + 1], after)) continue;
    best = { ...run, end: token.end };
  }
  // The last sentence keeps its full stop, and any quotation mark that it opened.
  const closing = /^[.!?。！？"”」]+$/.exec(message.slice(best.end).trim())?.[0] ?? '';
  const text = best.end > 0 ? message.slice(best.start, best.end) + closing : '';
  return /["“「]/.test(text.slice(0, -1)) ? text : text.replace(/["”」]$/, '');
}

/** The first word that follows an asking word and is none itself, and what comes after it. */
export function nameIn(message: string, examples: Example[]): { name?: string; rest: string } {
  const tokens = tokensOf(message);
  const { weight, before, after } = frameOf(examples, 'name');
  const isHan = (token?: Token): token is Token => /\p{sc=Han}/u.test(token?.word ?? '');
  const at = tokens.findIndex(
    (token, index) => weight(token) > 0 && before.has(tokens[index - 1]?.word ?? '\n'),
  );
  const first = tokens[at];
  if (!first) return { rest: message };
  // A Chinese name runs on to the next asking word.
  let last = at;
  while (isHan(first) && isHan(tokens[last + 1]) && !after.has(tokens[last + 1]?.word ?? ''))
    last++;
  const end = tokens[last]?.end;
  return { name: message.slice(first.start, end), rest: message.slice(end) };
}

/** A code such as IT-1003, or a number that stands for one. A small number is more often a count. */
export function idIn(message: string): string | undefined {
  const text = message.normalize('NFKC');
  const [id] =
    /(?<![a-z\d-])[a-z]{2,10}-\d+(?![a-z\d])/i.exec(text) ??
    /(?<=#)\d+|(?<![\d./:-])\d{3,}(?![\d年]|[./:-]\d)|(?<=[\s\p{sc=Han}])\d+(?=[\s?.!]*$)/u.exec(
      text,
    ) ??
    [];
  return id?.toUpperCase();
}
