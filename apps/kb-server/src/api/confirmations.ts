import { putConfirmation } from '@kb/api/sources';
import { defineRoute, type Route } from '@kb/server-kit';
import { keptOf, type Restriction } from '../domain/restrictions.ts';
import { PUSHED } from '../sources/source.ts';
import type { Store } from '../store/store.ts';
import { documentId } from '../store/writes.ts';
import { isWithin } from '../sync/apply-listing.ts';
import { deleteItems } from '../sync/losses.ts';
import type { Reports } from '../sync/reports.ts';
import { sourceNamed } from './source-name.ts';

export function confirmationsRoute(store: Store, reports: Reports): Route {
  return defineRoute(putConfirmation, {
    scope: 'kb:write',
    async serve({ query }, { touch }) {
      const { source, confirm, path, from, dry_run } = query;
      const isLifted = ({ origin, isKept }: Restriction): boolean =>
        Boolean(isKept) && origin === (from ?? origin);
      const all = await reports.all();
      const name = sourceNamed(all, source);

      const known = await store.inventory(name);
      const chosen = [...known].filter(
        ([, item]) =>
          item.indexed &&
          isWithin(path.replace(/^\.(\/|$)|\/+$/g, ''), item.path) &&
          (confirm === 'deletion'
            ? item.withheld === 'missing'
            : !item.withheld && keptOf(item.restrictions).some(isLifted)),
      );
      const keys = chosen.map(([key]) => key);
      const answer = { source: name, paths: chosen.map(([, item]) => item.path) };
      if (dry_run) return answer;
      touch({ documents: keys.map((key) => documentId(name, key)) });

      if (confirm === 'opening') {
        await store.revise(name, keys, (item) =>
          item
            ? { ...item, restrictions: item.restrictions.filter((each) => !isLifted(each)) }
            : item,
        );
        return answer;
      }
      const kind = name === 'folder' || name.startsWith(PUSHED) ? 'files' : 'wiki';
      await deleteItems(store, { name, kind }, keys);
      const isEmpty = [...known.values()].filter(({ indexed }) => indexed).length === keys.length;
      if (isEmpty && all.get(name)?.is_unconfigured) await reports.forget(name);
      return answer;
    },
  });
}
