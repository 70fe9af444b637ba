/** A stretch of an example. One in brackets is a slot: it stands for what each person says there. */
export interface Piece {
  text: string;
  slot?: string;
}

export interface Example {
  /** Without its brackets. */
  text: string;
  /** Without what its text slot holds, if it has one. */
  asking?: string;
  pieces: Piece[];
}

const SLOT = /\[([^\]]+)\](?:\((name|text)\))?/;

/** Reads a line such as "Tell [maria](name) that [lunch is here]". A slot with no name is the text. */
export function parseExample(line: string): Example {
  // Splitting by a pattern with two groups gives: plain words, a slot's words, its name, and so on.
  const parts: (string | undefined)[] = line.split(SLOT);
  const pieces = parts.flatMap((text = '', at): Piece[] => {
    if (at % 3 === 2 || !text) return [];
    return [{ text, slot: at % 3 === 1 ? (parts[at + 1] ?? 'text') : undefined }];
  });
  const joined = (some: Piece[]): string => some.map(({ text }) => text).join('');
  const rest = pieces.filter(({ slot }) => slot !== 'text');
  const asking = rest.length < pieces.length ? joined(rest).trim() : '';
  return { text: joined(pieces), asking: asking || undefined, pieces };
}
