import type { AddedTerms } from '../answer/glossary.ts';
import { ANY_EMPLOYEE } from '../domain/access.ts';
import { onBehalfOf } from '../turns.ts';
import { indexLinks, type LinkIndex } from './links.ts';
import { type QueueDb, readState } from './tables.ts';

/**
 * Keeps this replica's copy of the owners' links and terms up to date. Call what it gives before
 * each search: that reads one row, unless something has changed.
 */
export function followFixes(db: QueueDb, added: AddedTerms): () => Promise<LinkIndex> {
  let loaded: { revision: number; links: Promise<LinkIndex> } | undefined;

  async function load(revision: number): Promise<LinkIndex> {
    const terms = await db.selectFrom('glossary_terms').selectAll().orderBy('id').execute();
    if (loaded?.revision === revision) added.current = terms;
    const links = db.selectFrom('answer_links').selectAll().orderBy('added_at', 'desc');
    return indexLinks(await links.execute());
  }

  return async () => {
    const { fixes: revision } = await readState(db);
    if (!loaded || revision > loaded.revision) {
      // Other searches wait for it too, so this one's deadline must not end it.
      const links = onBehalfOf({ caller: ANY_EMPLOYEE }, () => load(revision)).catch(
        (error: unknown) => {
          loaded = undefined;
          throw error;
        },
      );
      loaded = { revision, links };
    }
    return loaded.links;
  };
}
