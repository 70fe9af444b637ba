import { getSources } from '@kb/api/sources';
import { defineRoute, type Route } from '@kb/server-kit';
import type { Company } from '../domain/company.ts';
import { describeKept } from '../domain/restrictions.ts';
import type { IndexStatus } from '../open-index.ts';
import { PUSHED } from '../sources/source.ts';
import type { KnownItem, Store, Withheld } from '../store/store.ts';
import { problemReporter } from '../sync/edition-problems.ts';
import type { Problem, Reports } from '../sync/reports.ts';
import { isFreshlyRead } from '../sync/rereading.ts';
import { fileStates } from './source-files.ts';

const MAX_LISTED = 200;
const WORTH_ANOTHER_TRY = 'An earlier version said so. Send it again, and it may be read.';

/** Each source with its last sync. It names files so that they can be fixed, and shows no text. */
export function sourcesRoute(
  store: Store,
  reports: Reports,
  status: () => Promise<IndexStatus>,
  company: () => Company,
): Route {
  return defineRoute(getSources, {
    scope: 'kb:reports',
    async serve(_request, { caller }) {
      const stateOf = fileStates(caller);
      const problemsOf = await problemReporter(store, caller, company());
      const sources = [...(await reports.all())].map(async ([name, report]) => {
        const inventory = await store.inventory(name);
        const items = [...inventory.values()];
        const problems = problemsOf(name, inventory);
        const listed = (reasonOf: (item: KnownItem) => string | undefined | false): Problem[] =>
          items.flatMap((item) => {
            const reason = reasonOf(item);
            return reason ? { path: item.path, reason } : [];
          });
        // Of a pushed file only the text is kept. Other sources are read again by themselves.
        const isOutdated = (item: KnownItem): boolean =>
          name.startsWith(PUSHED) && !isFreshlyRead(item);
        const skipped = listed((item) => {
          const reason = !item.indexed && stateOf(item).reason;
          return reason && isOutdated(item) ? `${reason} ${WORTH_ANOTHER_TRY}` : reason;
        });
        const warnings = listed((item) => item.indexed && stateOf(item).reason);
        const withheld = listed((item) => item.indexed && item.withheld);
        const kept = listed(
          (item) => item.indexed && !item.withheld && describeKept(item.restrictions),
        );
        const outdated = items.filter((item) => item.indexed && isOutdated(item));
        const count = (reason: Withheld): number =>
          withheld.filter((each) => each.reason === reason).length;
        return {
          name,
          documents: items.filter(({ indexed }) => indexed).length,
          ...report,
          problems_count: problems.length,
          problems: problems.slice(0, MAX_LISTED),
          skipped_count: skipped.length,
          skipped: skipped.slice(0, MAX_LISTED),
          warnings_count: warnings.length,
          warnings: warnings.slice(0, MAX_LISTED),
          outdated_count: outdated.length,
          outdated: outdated.slice(0, MAX_LISTED).map(({ path }) => ({ path })),
          missing_count: count('missing'),
          unverified_count: count('unverified'),
          withheld: withheld
            .slice(0, MAX_LISTED)
            .map(({ path, reason }) => ({ path, state: reason })),
          kept_count: kept.length,
          kept: kept.slice(0, MAX_LISTED),
        };
      });
      return { sources: await Promise.all(sources), ...(await status()) };
    },
  });
}
