import { LRUCache } from 'lru-cache';
import { editionOf, type EditionStatement } from '../domain/edition.ts';
import type { Db, Engine } from './engine.ts';
import type { DocumentEdition, Store, View } from './store.ts';

/** People with the same groups share a view, so a company has few. */
const VIEWS_KEPT = 200;

/** The editions within a view. They are worked out once for each revision of the index. */
export function editionStore(db: Db, engine: Engine): Pick<Store, 'editions'> {
  const cache = new LRUCache<string, Promise<Map<string, DocumentEdition>>>({ max: VIEWS_KEPT });
  let latest = 0;

  async function load({ accessIds }: View): Promise<Map<string, DocumentEdition>> {
    const rows = await db
      .selectFrom('items')
      .innerJoin('documents', 'documents.id', 'items.id')
      .select(['items.id', 'source', 'path', 'title', 'statements'])
      .where('statements', 'is not', null)
      .where(engine.among('access_id', accessIds))
      .$narrowType<{ statements: string }>()
      .execute();
    return new Map(
      rows.map(({ id, statements, ...place }) => [
        id,
        { ...editionOf(JSON.parse(statements) as EditionStatement[]), ...place },
      ]),
    );
  }

  return {
    editions(view) {
      if (view.revision > latest) cache.clear();
      latest = Math.max(latest, view.revision);
      const key = `${view.revision} ${view.accessIds.join()}`;
      const editions = cache.get(key) ?? load(view);
      cache.set(key, editions);
      editions.catch(() => cache.delete(key));
      return editions;
    },
  };
}
