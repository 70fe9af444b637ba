import { LRUCache } from 'lru-cache';
import { type Edition, editionOf, type EditionStatement } from '../domain/edition.ts';
import { linkEditions } from '../domain/supersession.ts';
import { LIBRARY } from '../sources/source.ts';
import type { Db, Engine } from './engine.ts';
import type { Catalogued, DocumentEdition, Store, StoredTarget, View } from './store.ts';
import { documentId } from './writes.ts';

/** People with the same groups share a view, so a company has few. */
const VIEWS_KEPT = 200;

/** What documents say of their editions. It is read once for each revision of the index. */
export function editionStore(db: Db, engine: Engine): Pick<Store, 'editions' | 'catalogue'> {
  let loaded: { revision: number; catalogue: Promise<Map<string, Catalogued>> } | undefined;
  const ofViews = new LRUCache<string, Map<string, DocumentEdition>>({ max: VIEWS_KEPT });

  /** What these paths of a source lead to. One whose document has moved leads to its new place. */
  async function locate(source: string, paths: string[]): Promise<Map<string, StoredTarget>> {
    const documents = db
      .selectFrom('items')
      .innerJoin('documents', 'documents.id', 'items.id')
      .select(['items.id', 'path', 'access_id as accessId'])
      .where('items.source', '=', source);
    const formerPaths = new Map(paths.map((path) => [documentId(source, path), path]));
    const moved = await documents
      .innerJoin('former_documents', 'successor', 'items.id')
      .select('former_documents.id as formerId')
      .where(engine.among('former_documents.id', [...formerPaths.keys()]))
      .execute();
    const inPlace = await documents.where(engine.among('path', paths)).execute();
    return new Map([
      ...moved.map(({ formerId, ...now }) => [formerPaths.get(formerId) ?? '', now] as const),
      ...inPlace.map((target) => [target.path, target] as const),
    ]);
  }

  /** The library names a document by its id, in any source. It has checked that its owners own that. */
  async function locateIds(ids: string[]): Promise<Map<string, StoredTarget>> {
    const documents = db
      .selectFrom('items')
      .innerJoin('documents', 'documents.id', 'items.id')
      .select(['items.id', 'path', 'access_id as accessId']);
    const moved = await documents
      .innerJoin('former_documents', 'successor', 'items.id')
      .select('former_documents.id as formerId')
      .where(engine.among('former_documents.id', ids))
      .execute();
    const inPlace = await documents.where(engine.among('items.id', ids)).execute();
    return new Map([
      ...moved.map(({ formerId, ...now }) => [formerId, now] as const),
      ...inPlace.map((target) => [target.id, target] as const),
    ]);
  }

  async function load(): Promise<Map<string, Catalogued>> {
    const rows = await db
      .selectFrom('items')
      .leftJoin('documents', 'documents.id', 'items.id')
      .select(['items.id', 'source', 'key', 'path', 'statements'])
      .select(['title', 'url', 'updated_at', 'access_id'])
      .where('statements', 'is not', null)
      .where('withheld', 'is distinct from', 'deleted')
      .$narrowType<{ statements: string }>()
      .execute();
    const catalogue = new Map<string, Catalogued>();
    const targetsBySource = new Map<string, Map<string, StoredTarget>>();
    // The files of a folder mostly say the same.
    const parsed = new Map<string, Edition>();
    for (const row of rows) {
      const { source, statements } = row;
      const targets = targetsBySource.get(source) ?? new Map<string, StoredTarget>();
      targetsBySource.set(source, targets);
      const edition =
        parsed.get(statements) ?? editionOf(JSON.parse(statements) as EditionStatement[]);
      parsed.set(statements, edition);
      catalogue.set(row.id, {
        source,
        key: row.key,
        path: row.path,
        targets,
        title: row.title ?? undefined,
        url: row.url ?? undefined,
        updatedAt: row.updated_at ?? undefined,
        accessId: row.access_id ?? undefined,
        ...edition,
      });
    }
    for (const [source, targets] of targetsBySource) {
      const paths = [...catalogue.values()].flatMap((each) =>
        each.source === source ? each.supersedes : [],
      );
      if (paths.length === 0) continue;
      const found = await (source === LIBRARY ? locateIds(paths) : locate(source, paths));
      for (const [path, target] of found) targets.set(path, target);
    }
    return catalogue;
  }

  function catalogueAt({ revision }: View): Promise<Map<string, Catalogued>> {
    if (loaded && loaded.revision >= revision) return loaded.catalogue;
    const catalogue = load();
    loaded = { revision, catalogue };
    catalogue.catch(() => (loaded = undefined));
    ofViews.clear();
    return catalogue;
  }

  return {
    catalogue: catalogueAt,

    async editions(view) {
      const catalogue = await catalogueAt(view);
      const key = `${view.revision} ${view.accessIds.join()}`;
      const known = ofViews.get(key);
      if (known) return known;

      const admitted = new Set<number | undefined>(view.accessIds);
      const readable = new Map([...catalogue].filter(([, each]) => admitted.has(each.accessId)));
      const linked = linkEditions(readable, ({ targets }, path) => {
        const target = targets.get(path);
        return admitted.has(target?.accessId) ? target : undefined;
      });
      const editions = new Map<string, DocumentEdition>();
      for (const [id, { targets: _hidden, ...edition }] of linked)
        editions.set(id, Object.assign(edition, { title: edition.title ?? '' }));
      ofViews.set(key, editions);
      return editions;
    },
  };
}
