import { z } from 'zod';
import { keptOf, type Restriction } from '../domain/restrictions.ts';
import { PUSHED } from '../sources/source.ts';
import type { Store } from '../store/store.ts';
import { isWithin } from '../sync/apply-listing.ts';
import { deleteItems } from '../sync/losses.ts';
import type { Reports } from '../sync/reports.ts';
import type { Route } from './routes.ts';
import { sourceNamed } from './source-name.ts';

const request = z.strictObject({
  source: z.string(),
  /** `deletion`: the missing documents are gone for good. `opening`: the vanished restrictions are. */
  confirm: z.enum(['deletion', 'opening']),
  /** A document or a folder. Without it, the whole source. */
  path: z.string().default(''),
  /** Lifts only what was kept from this origin, such as `hr/`. */
  from: z.string().optional(),
  /** Only say which documents that would be. */
  dry_run: z.stringbool().default(false),
});

/** Where someone says that what looked like a slip was meant. */
export function confirmationsRoute(store: Store, reports: Reports): Route {
  return {
    method: 'put',
    path: '/confirmations',
    scope: 'kb:write',
    takesQuery: true,
    async serve(input) {
      const { source, confirm, path, from, dry_run } = request.parse(input);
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
  };
}
