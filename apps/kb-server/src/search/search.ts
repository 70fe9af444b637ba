import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '@kb/runtime';
import { sentenceSpans } from '@kb/text';
import type { Results } from '../domain/knowledge.ts';
import type { Models } from '../models/model.ts';
import { dot } from '../models/vectors.ts';
import type { FoundPassage, Store, View } from '../store/store.ts';
import { confidenceOf, coverageOf, type Evidence } from './confidence.ts';
import { type Candidate, onePerDocument } from './fuse.ts';
import { createJudge } from './rerank.ts';
import { type Meaning, retrieve } from './retrieve.ts';
import { excerptOf, snippetOf } from './snippet.ts';

const MODEL_PATIENCE_MS = 3000;
/** How many of the best passages the verdict rests on. */
const WITNESSES = 3;
/** How many passages of the best document are read for the question's words. */
const OF_BEST_DOCUMENT = 5;
/** What one unit of the reranker's log-odds adds to a fused score. */
const RERANK_WEIGHT = 0.05;
const MAX_SENTENCES = 12;

export interface SearchOptions {
  store: Store;
  models: Models;
  rerankDepth: number;
  log: Logger;
}

/** `isFull` is false when a model failed or was too busy, so the result is not one to keep. */
export type Search = (
  query: string,
  limit: number,
  view: View,
) => Promise<Results & { isFull: boolean }>;

type Found = Candidate & FoundPassage & Evidence;

export function createSearch({ store, models, rerankDepth, log }: SearchOptions): Search {
  const judge = createJudge();

  return async (query, limit, view) => {
    let isFull = true;
    /** A slow or broken model costs a search some quality, never its answer. */
    async function optional<T>(work: Promise<T | undefined>): Promise<T | undefined> {
      const result = await Promise.race([
        work.catch((error: unknown): undefined => {
          log.warn({ err: error }, 'searching without a model');
        }),
        sleep(MODEL_PATIENCE_MS, undefined, { ref: false }),
      ]);
      isFull &&= result !== undefined;
      return result;
    }

    const embedder = models.embedder.current;
    const [vector] = (embedder && (await optional(embedder.embed([query], 'query')))) ?? [];
    const meaning = embedder && vector && { embedder, vector };
    const { candidates, weights } = await retrieve(store, query, limit, view, meaning);

    const leaders = candidates.slice(0, Math.max(rerankDepth, WITNESSES));
    const isOfBest = ({ documentId }: Candidate): boolean => documentId === leaders[0]?.documentId;
    const ofBest = candidates.filter(isOfBest).slice(0, OF_BEST_DOCUMENT);
    const found = await withPassages(
      store,
      [...new Set([...leaders, ...onePerDocument(candidates).slice(0, limit), ...ofBest])],
      view,
      weights,
    );
    found.sort((a, b) => b.score - a.score);

    const reranker = models.reranker.current;
    if (reranker && found.length > 0) {
      const texts = found
        .slice(0, rerankDepth)
        .map(
          ({ document, section, text }) =>
            `${[document.title, section].filter(Boolean).join(' > ')}. ${excerptOf(text, weights)}`,
        );
      const logits = (await optional(judge(reranker, query, texts))) ?? [];
      // Counted from the lowest, so that a judged passage never falls below one that was not.
      const lowest = Math.min(...logits);
      for (const [index, judged] of logits.entries()) {
        Object.assign(found[index] ?? {}, {
          judged,
          score: (found[index]?.score ?? 0) + RERANK_WEIGHT * (judged - lowest),
        });
      }
      found.sort((a, b) => b.score - a.score);
    }

    const judged = found.filter((passage) => passage.judged !== undefined);
    const confidence = confidenceOf(judged.length > 0 ? judged : found.slice(0, WITNESSES), {
      hasVectors: candidates.some(({ closeness }) => closeness !== undefined),
      documentCoverage: coverageOf(found.filter(isOfBest), weights),
    });
    const best = onePerDocument(found).slice(0, limit);
    const [first] = best;
    // Across languages no term marks the sentence that answers, so meaning has to.
    const opening =
      first && meaning && first.coverage < 0.2 && confidence !== 'none'
        ? await optional(nearestSentence(first.text, meaning))
        : undefined;

    const hits = best.map(({ document, section, text, score }, rank) => ({
      ...document,
      section,
      score,
      snippet: snippetOf(text, weights, rank === 0 ? opening : undefined),
    }));
    return { hits, confidence, isFull };
  };
}

async function withPassages(
  store: Store,
  candidates: Candidate[],
  view: View,
  weights: Map<string, number>,
): Promise<Found[]> {
  const passages = await store.passages(
    candidates.map(({ passageId }) => passageId),
    view,
  );
  return candidates.flatMap((candidate) => {
    const passage = passages.get(candidate.passageId);
    if (!passage) return [];
    return { ...candidate, ...passage, coverage: coverageOf([passage], weights) };
  });
}

/** The offset of the sentence that is nearest in meaning. */
async function nearestSentence(text: string, { embedder, vector }: Meaning): Promise<number> {
  const spans = sentenceSpans(text).slice(0, MAX_SENTENCES);
  if (spans.length < 2) return 0;
  const vectors = await embedder.embed(
    spans.map(({ start, end }) => text.slice(start, end)),
    'passage',
  );
  const cosines = vectors.map((sentence) => dot(sentence, vector));
  return spans[cosines.indexOf(Math.max(...cosines))]?.start ?? 0;
}
