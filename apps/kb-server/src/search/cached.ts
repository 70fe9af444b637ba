import { createHash } from 'node:crypto';
import type { Metrics } from '@kb/runtime';
import { LRUCache } from 'lru-cache';
import type { Results } from '../domain/knowledge.ts';
import type { Models } from '../models/model.ts';
import type { View } from '../store/store.ts';
import type { Search } from './search.ts';

/**
 * Two people share an entry only if they may read exactly the same documents. The view carries the
 * index's revision, so any change, on any replica, retires every entry.
 */
export function cachedSearch(
  search: Search,
  models: Models,
  metrics: Metrics,
): (query: string, limit: number, view: View) => Promise<Results> {
  const cache = new LRUCache<string, Results>({ max: 2000 });
  let revision = 0;

  return async (query, limit, view) => {
    if (view.revision > revision) cache.clear();
    revision = Math.max(revision, view.revision);
    const parts = [view, limit, query, models.embedder.state, models.reranker.state];
    const key = createHash('sha256').update(JSON.stringify(parts)).digest('base64');
    const cached = cache.get(key);
    metrics.observeCache('search', cached !== undefined);
    if (cached) return cached;

    const { isFull, ...results } = await search(query, limit, view);
    if (isFull) cache.set(key, results);
    return results;
  };
}
