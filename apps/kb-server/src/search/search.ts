import type { Metrics } from '@kb/runtime';
import { keywords } from '@kb/text';
import { LRUCache } from 'lru-cache';
import type { Knowledge, Results } from '../domain/knowledge.ts';
import type { Match, Store, View } from '../store/store.ts';
import { snippetOf } from './snippet.ts';

export function indexKnowledge(store: Store, metrics: Pick<Metrics, 'observeCache'>): Knowledge {
  const cache = new LRUCache<string, Results>({ max: 2000 });

  async function search(query: string, limit: number, view: View): Promise<Results> {
    const terms = [...new Set(keywords(query))];
    const { matches, weights } = await store.matchTerms(terms, { view, limit: 200, except: [] });
    const best = new Map<string, Match>();
    for (const match of matches) if (!best.has(match.documentId)) best.set(match.documentId, match);
    const top = [...best.values()].slice(0, limit);
    const passages = await store.passages(
      top.map(({ passageId }) => passageId),
      view,
    );
    const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
    let coverage = 0;
    const hits = top.flatMap(({ passageId, score }) => {
      const passage = passages.get(passageId);
      if (!passage) return [];
      const found = [...new Set(passage.terms.split(' '))].reduce(
        (sum, term) => sum + (weights.get(term) ?? 0),
        0,
      );
      coverage = Math.max(coverage, found / total);
      return {
        ...passage.document,
        section: passage.section,
        snippet: snippetOf(passage.text, weights),
        score: score / total / 2.2,
      };
    });
    return { hits, confidence: coverage >= 0.5 ? 'high' : coverage >= 0.2 ? 'low' : 'none' };
  }

  return {
    async search(query, limit, { caller }) {
      const view = await store.viewOf(caller);
      const key = JSON.stringify([view, limit, query]);
      const cached = cache.get(key);
      metrics.observeCache('search', cached !== undefined);
      const results = cached ?? (await search(query, limit, view));
      cache.set(key, results);
      return results;
    },
    read: async (id, { caller }) => store.document(id, await store.viewOf(caller)),
  };
}
