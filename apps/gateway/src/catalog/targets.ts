import type { Metrics } from '@kb/runtime';
import type { Catalog } from './catalog.ts';

/** Publishes the registry's targets, so that the alert rules need no copy of them. */
export function publishTargets(metrics: Metrics, catalog: () => Catalog): void {
  metrics.publishByServer('kb_target_p95_seconds', "The server's latency budget.", () =>
    catalog().servers.map(([server, { targets }]) => [server, targets.p95_ms / 1000]),
  );
  metrics.publishByServer('kb_target_availability_ratio', 'The share of calls to answer.', () =>
    catalog().servers.map(([server, { targets }]) => [server, targets.availability]),
  );
}
