import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Classifier, fitClassifier, type Sample } from '@kb/text/classify';
import { LRUCache } from 'lru-cache';
import { inTurns, onBehalfOf } from '../turns.ts';
import type { Embedder, Slot } from './model.ts';

export interface Classifiers {
  /** For each text, its score for each class of examples. */
  score(
    texts: string[],
    classes: string[][],
  ): Promise<{ scores: number[][]; by: 'meaning' | 'keywords' }>;
}

/** People differ only in which Skills they have, so a deployment needs few. */
const MAX_CLASSIFIERS = 16;
/** Each is 1.5 KB with the default model. A changed Skill then costs only its new examples. */
const MAX_VECTORS = 5000;
/** Ten sentences take as long as one passage, so a search is not kept waiting behind them. */
const BATCH_SIZE = 10;
/** New examples take a few seconds to embed. Past this, keywords answer within the call's deadline. */
const PATIENCE_MS = 7000;

export function openClassifiers(slot: Slot<Embedder>): Classifiers {
  const fitted = new LRUCache<string, Promise<Classifier>>({ max: MAX_CLASSIFIERS });
  const vectors = new LRUCache<string, Float32Array>({ max: MAX_VECTORS });

  async function embedded(examples: string[], model?: Embedder): Promise<Sample[]> {
    if (!model) return examples.map((text) => ({ text }));
    const keyOf = (text: string): string => `${model.name}\n${text}`;
    const known = new Map(examples.map((text) => [text, vectors.get(keyOf(text))]));
    const missing = examples.filter((text) => !known.get(text));
    for (let from = 0; from < missing.length; from += BATCH_SIZE) {
      const batch = missing.slice(from, from + BATCH_SIZE);
      const made = await model.embed(batch, 'query');
      for (const [at, text] of batch.entries()) {
        known.set(text, made[at]);
        vectors.set(keyOf(text), made[at]);
      }
    }
    return examples.map((text) => ({ text, vector: known.get(text) }));
  }

  function classifierFor(classes: string[][], model?: Embedder): Promise<Classifier> {
    const key = hash('sha256', JSON.stringify([model?.name, classes]));
    const known = fitted.get(key);
    if (known) return known;
    // It belongs to no one call, so it goes on if the first runs out of time, and the next has it.
    const fitting = onBehalfOf({ caller: { id: 'classifiers' } }, async () => {
      const samples: Sample[][] = [];
      for (const examples of classes) samples.push(await embedded(examples, model));
      return inTurns(fitClassifier(samples));
    });
    fitted.set(key, fitting);
    fitting.catch(() => fitted.delete(key));
    return fitting;
  }

  return {
    async score(texts, classes) {
      const loaded = slot.current;
      const byMeaning =
        loaded &&
        (await Promise.race([
          classifierFor(classes, loaded),
          sleep(PATIENCE_MS, undefined, { ref: false }),
        ]));
      const model = byMeaning && loaded;
      const classify = byMeaning ?? (await classifierFor(classes));
      // What people type is not cached: it would outlive their question.
      const meanings = await model?.embed(texts, 'query');
      return {
        scores: texts.map((text, at) => classify({ text, vector: meanings?.[at] })),
        by: model ? 'meaning' : 'keywords',
      };
    },
  };
}
