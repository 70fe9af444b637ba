import type { Store } from '../store/store.ts';
import type { Problem, Reports } from '../sync/reports.ts';
import type { Route } from './routes.ts';

const MAX_LISTED = 200;

/** Each source with its last sync. It names files so that they can be fixed, and shows no text. */
export function sourcesRoute(store: Store, reports: Reports, status: () => Promise<object>): Route {
  return {
    method: 'get',
    path: '/sources',
    scope: 'kb:reports',
    async serve() {
      const sources = [...(await reports.all())].map(async ([name, report]) => {
        const items = [...(await store.inventory(name)).values()];
        const noted = (isIndexed: boolean): Problem[] =>
          items.flatMap(({ path, note, indexed }) =>
            note && indexed === isIndexed ? { path, reason: note } : [],
          );
        const skipped = noted(false);
        return {
          name,
          documents: items.filter(({ indexed }) => indexed).length,
          ...report,
          skipped_count: skipped.length,
          skipped: skipped.slice(0, MAX_LISTED),
          warnings: noted(true).slice(0, MAX_LISTED),
        };
      });
      return { sources: await Promise.all(sources), ...(await status()) };
    },
  };
}
