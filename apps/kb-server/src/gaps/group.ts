import { keywords } from '@kb/text';
import type { Embedder } from '../models/model.ts';
import { dot } from '../models/vectors.ts';
import type { Miss } from './misses.ts';

export interface Gap {
  /** The commonest wording. */
  question: string;
  also_asked_as: string[];
  /** At least this many different people asked. */
  people: number;
  last_asked: string;
}

const MAX_EMBEDDED = 1000;
const SAME_WORDS = 0.6;

interface Wording {
  query: string;
  misses: Miss[];
  terms: Set<string>;
  vector?: Float32Array;
}

/** Groups questions that ask the same, by words and by meaning. The most widely asked come first. */
export async function groupMisses(misses: Miss[], embedder?: Embedder): Promise<Gap[]> {
  const byText = new Map<string, Wording>();
  for (const miss of misses) {
    const key = miss.query.toLowerCase();
    const wording = byText.get(key) ?? {
      query: miss.query,
      misses: [],
      terms: new Set(keywords(key)),
    };
    wording.misses.push(miss);
    byText.set(key, wording);
  }
  const wordings = [...byText.values()].sort((a, b) => b.misses.length - a.misses.length);
  for (const wording of wordings.slice(0, MAX_EMBEDDED)) {
    [wording.vector] = (await embedder?.embed([wording.query], 'query')) ?? [];
  }

  /** 1 or more is the same question. */
  const likeness = (a: Wording, b: Wording): number => {
    const shared = [...a.terms].filter((term) => b.terms.has(term)).length;
    const byWords = (2 * shared) / (a.terms.size + b.terms.size || 1) / SAME_WORDS;
    if (!embedder || !a.vector || !b.vector) return byWords;
    const byMeaning = embedder.closeness(dot(a.vector, b.vector));
    return Math.max(byMeaning, (byMeaning + byWords) / 2);
  };

  // Each wording is compared with a group's first, so that a chain of near misses cannot drift.
  const groups: [Wording, ...Wording[]][] = [];
  for (const wording of wordings) {
    const group = groups.find(([first]) => likeness(first, wording) >= 1);
    if (group) group.push(wording);
    else groups.push([wording]);
  }

  return groups
    .map((group) => {
      const all = group.flatMap((wording) => wording.misses);
      return {
        question: group[0].query,
        also_asked_as: group.slice(1, 4).map(({ query }) => query),
        people: new Set(all.map(({ asker }) => asker)).size,
        last_asked:
          all
            .map(({ day }) => day)
            .toSorted()
            .at(-1) ?? '',
      };
    })
    .sort((a, b) => b.people - a.people);
}
