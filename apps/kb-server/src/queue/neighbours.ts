import { contentTerms, indexTerms } from '@kb/text';

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** A name in two parts, of which the second says what kind of thing it is: sick + leave, 病 + 假. */
interface Name {
  own: string[];
  kind: string;
}

function namesIn(text: string): Name[] {
  const words = Array.from(segmenter.segment(text), ({ segment }) => segment)
    .filter((word) => word !== ' ')
    .map(contentTerms);
  return words.flatMap((own, at) => {
    if (own.length === 0) return [];
    // Chinese often writes both parts as one word.
    const kinds = [words[at + 1]?.join(''), /(?<=\p{sc=Han})\p{sc=Han}$/u.exec(own.join(''))?.[0]];
    return kinds.flatMap((kind) => (kind ? { own, kind } : []));
  });
}

/**
 * Whether an answer seems to be about a neighbouring topic. The question names a thing that the
 * document never mentions, such as bereavement leave, and the passage is headed by another thing of
 * that kind, such as sabbatical leave. Search can be sure of such a passage, so it closes no item.
 */
export function isAboutNeighbour(
  question: string,
  { heading, passage, whole }: Record<'heading' | 'passage' | 'whole', string>,
): boolean {
  const isIn = (text: string): ((name: Name) => boolean) => {
    const terms = new Set(indexTerms(text));
    return ({ own }) => own.every((term) => terms.has(term));
  };
  const [inHeading, inQuestion] = [isIn(heading), isIn(question)];
  const inDocument = isIn(`${heading}\n${whole}`);
  const rivals = namesIn(`${heading}\n${passage}`).filter(
    (name) => inHeading(name) && !inQuestion(name),
  );
  return namesIn(question).some(
    (name) => rivals.some(({ kind }) => kind === name.kind) && !inDocument(name),
  );
}
