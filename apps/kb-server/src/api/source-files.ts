import { getFiles, type SourceFile } from '@kb/api/sources';
import { defineRoute, type Route } from '@kb/server-kit';
import { mayRead, type Reader } from '../domain/access.ts';
import { accessOfItem } from '../store/items.ts';
import type { KnownItem, Store } from '../store/store.ts';
import { documentId } from '../store/writes.ts';
import type { Reports } from '../sync/reports.ts';
import { isFreshlyRead } from '../sync/rereading.ts';
import { sourceNamed } from './source-name.ts';

/** A reason may end with details in brackets, such as a library's message, which can quote the file. */
const QUOTED_CAUSE = /(?<=\.) \([^]*\)$/;

/** What is said of a file's parts can name a sheet or quote a line, so it is for the file's readers. */
export function fileStates(viewer: Reader): (item: KnownItem) => SourceFile {
  const admits = mayRead(viewer);
  return (item) => {
    const { path, indexed, withheld, note, unread } = item;
    const may_read = !withheld && admits(accessOfItem(item));
    const reasons = may_read
      ? [note, unread]
      : [
          note?.replace(QUOTED_CAUSE, ''),
          unread && 'A part of it could not be read. Only those who may read it are told which.',
        ];
    const unindexed = note ? 'skipped' : 'waiting';
    return {
      path,
      state: indexed ? (withheld ? 'withheld' : 'indexed') : unindexed,
      may_read,
      reason: reasons.filter(Boolean).join(' ') || undefined,
      is_outdated: indexed && !isFreshlyRead(item),
    };
  };
}

/**
 * A source's files, each with what became of it. It gives no text: that comes from `get_doc`, under
 * the viewer's own access and with its record in the audit log.
 */
export function sourceFilesRoute(store: Store, reports: Reports): Route {
  return defineRoute(getFiles, {
    scope: 'kb:reports',
    async serve({ query }, { caller }) {
      const { source, path, contains, page, per_page } = query;
      const name = sourceNamed(await reports.all(), source);
      const isWanted = (item: KnownItem): boolean =>
        item.withheld !== 'deleted' &&
        item.path === (path ?? item.path) &&
        item.path.toLowerCase().includes(contains.toLowerCase());
      const found = [...(await store.inventory(name))]
        .filter(([, item]) => isWanted(item))
        .sort(([, a], [, b]) => (a.path < b.path ? -1 : 1));
      const stateOf = fileStates(caller);
      const end = page * per_page;
      return {
        source: name,
        count: found.length,
        files: found.slice(end - per_page, end).map(([key, item]) => {
          const state = stateOf(item);
          const source_id = item.indexed && state.may_read ? documentId(name, key) : undefined;
          return { ...state, source_id };
        }),
        next_page: end < found.length ? page + 1 : undefined,
      };
    },
  });
}
