import type { Reader } from '../domain/access.ts';
import type { DocumentInfo, Excerpt, Knowledge } from '../domain/knowledge.ts';
import type { Store } from '../store/store.ts';

/** Names each document's owners. They can change while its text does not, so no cache of text has them. */
export function namingOwners(
  knowledge: Knowledge,
  store: Pick<Store, 'viewOf' | 'editions'>,
): Knowledge {
  async function namerFor(reader: Reader): Promise<<T extends DocumentInfo>(document: T) => T> {
    const editions = await store.editions(await store.viewOf(reader));
    return (document) => {
      const owners = editions.get(document.id)?.owners;
      return owners?.length ? { ...document, owners } : document;
    };
  }

  return {
    ...knowledge,
    async search(query, limit, asking) {
      const results = await knowledge.search(query, limit, asking);
      const named = await namerFor(asking.caller);
      const within = <T extends Excerpt>(one: T): T => ({ ...one, document: named(one.document) });
      return { ...results, hits: results.hits.map(within), passages: results.passages.map(within) };
    },
    async read(id, asking) {
      const document = await knowledge.read(id, asking);
      return document && (await namerFor(asking.caller))(document);
    },
  };
}
