import { type Access, mayRead, principal, type Reader } from '../domain/access.ts';
import type { Company } from '../domain/company.ts';
import { accessOf } from '../domain/restrictions.ts';
import { type LinkedEdition, linkEditions } from '../domain/supersession.ts';
import { accessOfItem } from '../store/items.ts';
import type { Store } from '../store/store.ts';
import { checker } from './edition-problems.ts';

export interface OwnedDocument {
  id: string;
  source: string;
  key: string;
  path: string;
  state: 'indexed' | 'skipped' | 'withheld' | 'waiting';
  /** Owning a document gives no right to read it. Without that right, the next three are absent. */
  mayRead: boolean;
  title?: string;
  /** Where it is edited, if its source says. */
  url?: string;
  updatedAt?: string;
  /** Why it was skipped, in English, for an owner who would have been let in. */
  reason?: string;
  /** Who may read it once it is published. */
  readers: Access;
  /** With everything that its owner should mend, in `problems`. */
  edition: LinkedEdition;
}

/** The documents, of every source, that a person's groups own. They are sorted by source and path. */
export async function listOwned(
  store: Store,
  reader: Reader,
  company: Company,
): Promise<OwnedDocument[]> {
  const view = await store.viewOf(reader);
  const admitted = new Set<number | undefined>(view.accessIds);
  const isAmong = mayRead(reader);
  const catalogue = [...(await store.catalogue(view))];
  const owned = new Map(catalogue.filter(([, { owners }]) => isAmong([owners.map(principal)])));
  // Any other document looks missing, as it does everywhere.
  const isKnown = (id: string, accessId?: number): boolean =>
    owned.has(id) || admitted.has(accessId);
  const linked = linkEditions(
    new Map(catalogue.filter(([id, { accessId }]) => isKnown(id, accessId))),
    ({ targets }, path) => {
      const target = targets.get(path);
      return target && isKnown(target.id, target.accessId) ? target : undefined;
    },
  );
  const check = await checker(store, company);

  const documents: OwnedDocument[] = [];
  for (const name of new Set([...owned.values()].map(({ source }) => source))) {
    const ofSource = [...linked].filter(([id, { source }]) => source === name && owned.has(id));
    const items = await store.inventory(
      name,
      ofSource.map(([, { key }]) => key),
    );
    for (const [id, found] of ofSource) {
      const {
        source,
        key,
        path,
        title,
        url,
        updatedAt,
        accessId,
        targets: _hidden,
        ...edition
      } = found;
      const item = items.get(key);
      if (!item) continue;
      const unindexed = item.note ? 'skipped' : 'waiting';
      documents.push({
        id,
        source,
        key,
        path,
        state: item.indexed ? (item.withheld ? 'withheld' : 'indexed') : unindexed,
        mayRead: admitted.has(accessId),
        ...(admitted.has(accessId) && { title, url, updatedAt }),
        reason: isAmong(accessOfItem(item)) ? item.note : undefined,
        readers: accessOf(item.restrictions),
        edition: check(edition, item),
      });
    }
  }
  return documents.sort((a, b) => a.source.localeCompare(b.source) || a.path.localeCompare(b.path));
}
