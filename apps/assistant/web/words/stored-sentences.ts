/**
 * Why a file was not read, and why a release ended, are stored as English sentences, with no code.
 * So they are translated as gettext does it, with the sentence as the key. In a key, `{}` stands for
 * one word and `{*}` for any text, and the translation has them as `$1`, `$2` and so on.
 */
export type Sentences = Record<string, string>;

function patternOf(key: string): RegExp {
  const literal = key.replace(/[$()*+.?[\\\]^|]/g, String.raw`\$&`);
  const source = literal.replaceAll('{}', String.raw`(\S+)`).replaceAll(String.raw`{\*}`, '(.+?)');
  return new RegExp(source, 'g');
}

/** Gives a function that translates each sentence it knows in a text, and leaves the rest as it is. */
export function translatorOf(sentences: Sentences): (text: string) => string {
  // Longest first, since a short sentence may be the end of a longer one.
  const rules = Object.entries(sentences)
    .toSorted(([a], [b]) => b.length - a.length)
    .map(([key, translation]) => [patternOf(key), translation] as const);
  return (text) =>
    rules.reduce((done, [pattern, translation]) => done.replace(pattern, translation), text);
}
