import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { startService } from '@kb/runtime';
import { scratchFolder, setup } from '@kb/testkit/scratch';
import { indexTerms } from '@kb/text';
import * as orama from '@orama/orama';
import MiniSearch from 'minisearch';
import { z } from 'zod';
import { answer } from '../src/answer/answer.ts';
import { glossaryOf } from '../src/answer/glossary.ts';
import { ANY_EMPLOYEE } from '../src/domain/access.ts';
import { readFile } from '../src/files/read-file.ts';
import type { Embedder, Models } from '../src/models/model.ts';
import { modelSettings, openModels } from '../src/models/open-models.ts';
import { unit } from '../src/models/vectors.ts';
import { cachedSearch } from '../src/search/cached.ts';
import { createSearch } from '../src/search/search.ts';
import { openStore } from '../src/store/open-store.ts';
import type { Passage, Store } from '../src/store/store.ts';

// npm run bench:search -- BEIR_FOLDER [PASSAGES]. docs/benchmarks.md has the method.
const [folder = '', size = '20000'] = process.argv.slice(2);
const PER_DOCUMENT = 20;
/** The libraries keep everything in memory, and need gigabytes past this. */
const MOST_FOR_LIBRARIES = 50_000;

async function textsIn(file: string): Promise<string[]> {
  const texts: string[] = [];
  for await (const line of createInterface(createReadStream(join(folder, file))))
    texts.push(z.object({ text: z.string() }).parse(JSON.parse(line)).text);
  return texts;
}

/** Repeats the corpus until it has the passages asked for. */
async function passagesOf(texts: string[]): Promise<Passage[]> {
  const read = await Promise.all(texts.map((body) => readFile({ path: '', format: 'text', body })));
  const distinct = read.flatMap(({ passages }) => passages);
  return Array.from({ length: Number(size) }).flatMap(
    (_item, at) => distinct[at % distinct.length] ?? [],
  );
}

/** An exact search takes the same time whatever the vectors hold, so these are random. */
async function fill(store: Store, passages: Passage[], embedder: Embedder): Promise<void> {
  for (let at = 0; at < passages.length; at += PER_DOCUMENT) {
    const own = passages.slice(at, at + PER_DOCUMENT);
    const content = { title: '', text: '', updatedAt: '', passages: own };
    const item = { path: String(at), version: '', restrictions: [], content };
    await store.revise('bench', [String(at)], () => item);
  }
  const [model = new Float32Array()] = await embedder.embed(['any'], 'passage');
  await store.useModel(embedder.name);
  for (let next; (next = await store.unembedded(2000)).length > 0;) {
    const vectors = next.map(({ passageId }) => ({
      passageId,
      vector: unit(model.map(() => Math.random() - 0.5)),
    }));
    await store.putVectors(embedder.name, vectors);
  }
}

function heapMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const questions = (await textsIn('queries.jsonl')).slice(0, 100);
const passages = await passagesOf(await textsIn('corpus.jsonl'));

/** `open` builds an index or opens one. What that and the searches leave on the heap is its memory. */
async function measure(
  name: string,
  open: () => Promise<(question: string) => unknown>,
): Promise<void> {
  const before = heapMegabytes();
  const search = await open();
  for (const question of questions.slice(0, 5)) await search(question);
  const times: number[] = [];
  for (const question of questions) {
    const startedAt = performance.now();
    await search(question);
    times.push(performance.now() - startedAt);
  }
  times.sort((a, b) => a - b);
  const [median, p95] = [0.5, 0.95].map((share) =>
    times[Math.ceil(times.length * share) - 1]?.toFixed(1),
  );
  process.stdout.write(
    `| ${name} | ${median} | ${p95} | ${Math.max(0, Math.round(heapMegabytes() - before))} |\n`,
  );
  await search('');
}

const removeScratch = setup();
const bench = await startService(
  {
    name: 'kb-bench',
    version: '',
    summary: '',
    settings: modelSettings,
    start: async (context) => ({
      context,
      models: openModels(context),
      ...(await openStore(context)),
    }),
  },
  { LOG_LEVEL: 'warn', ...process.env, KB_DATA_DIR: scratchFolder() },
);
try {
  const { context, store, models } = bench;
  while (
    [models.embedder, models.reranker, models.englishReranker].some(
      ({ state }) => state === 'loading',
    )
  )
    await sleep(200);
  if (!models.embedder.current) throw new Error(`No embedding model: ${models.embedder.problem}`);
  await fill(store, passages, models.embedder.current);

  const ours = (
    using: Partial<Models>,
    isCached = false,
  ): ((question: string) => Promise<unknown>) => {
    const chosen: Models = {
      embedder: { state: 'off' },
      reranker: { state: 'off' },
      englishReranker: { state: 'off' },
      ...using,
    };
    const plain = createSearch({ store, models: chosen, rerankDepth: 16, log: context.log });
    const glossary = glossaryOf({});
    const cached = cachedSearch(plain, chosen, context.metrics, () => glossary);
    return async (question) => {
      const view = await store.viewOf(ANY_EMPLOYEE);
      return isCached
        ? cached(question, 10, view)
        : answer(question, [{ question, about: [] }], glossary, plain(10, view));
    };
  };
  process.stdout.write(
    `| ${passages.length} passages | Median, ms | p95, ms | Heap, MB |\n|---|---|---|---|\n`,
  );
  await measure('Keywords', async () => ours({}));
  await measure('Hybrid', async () => ours({ embedder: models.embedder }));
  await measure('Hybrid and reranker', async () => ours(models));
  await measure('Cached', async () => {
    const search = ours({ embedder: models.embedder }, true);
    for (const question of questions) await search(question);
    return search;
  });
} finally {
  await bench.stop();
  removeScratch();
}

// They get our terms, with stop words gone, so that all three rank the same postings.
const documents = passages.map(({ terms }, id) => ({ id: String(id), terms }));
const termsOf = (question: string): string => [...new Set(indexTerms(question))].join(' ');
const split = (text: string): string[] => text.split(' ');
if (passages.length <= MOST_FOR_LIBRARIES) {
  await measure('MiniSearch', async () => {
    const index = new MiniSearch({ fields: ['terms'], tokenize: split });
    index.addAll(documents);
    return (question) => index.search(termsOf(question)).slice(0, 10);
  });
  await measure('Orama', async () => {
    const tokenizer = {
      language: 'english',
      normalizationCache: new Map<string, string>(),
      tokenize: split,
    };
    const index = orama.create({
      schema: { terms: 'string' },
      components: { tokenizer },
      sort: { enabled: false },
    });
    await orama.insertMultiple(index, documents);
    return (question) => orama.search(index, { term: termsOf(question), limit: 10 });
  });
}
