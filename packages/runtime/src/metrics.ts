import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export interface CallSample {
  server: string;
  /** A name from a fixed list, never text from a request: each value makes a time series. */
  tool: string;
  result: string;
  latencyMs: number;
  resultBytes: number;
}

export interface Metrics {
  observeCall(sample: CallSample): void;
  observeCache(cache: string, hit: boolean): void;
  /** A figure for each server, read at every scrape. */
  publishByServer(name: string, help: string, read: () => [server: string, value: number][]): void;
  readonly registry: Registry;
}

export function createMetrics(service: string): Metrics {
  const registry = new Registry();
  registry.setDefaultLabels({ service });
  collectDefaultMetrics({ register: registry });
  const byCall = { labelNames: ['server', 'tool', 'result'], registers: [registry] };

  const calls = new Counter({ name: 'kb_calls_total', help: 'Calls answered.', ...byCall });
  const latency = new Histogram({
    name: 'kb_call_duration_seconds',
    help: 'Time from request to answer.',
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 0.8, 1.5, 3, 10],
    ...byCall,
  });
  const size = new Histogram({
    name: 'kb_call_result_bytes',
    help: 'Size of the result as JSON.',
    buckets: [256, 1024, 4096, 16_384, 65_536, 262_144],
    ...byCall,
  });
  const lookups = new Counter({
    name: 'kb_cache_lookups_total',
    help: 'Cache look-ups, by cache and by hit or miss.',
    labelNames: ['cache', 'result'],
    registers: [registry],
  });

  return {
    registry,
    observeCall({ latencyMs, resultBytes, ...labels }) {
      calls.inc(labels);
      latency.observe(labels, latencyMs / 1000);
      size.observe(labels, resultBytes);
    },
    observeCache(cache, hit) {
      lookups.inc({ cache, result: hit ? 'hit' : 'miss' });
    },
    publishByServer(name, help, read) {
      const gauge: Gauge = new Gauge({
        name,
        help,
        labelNames: ['server'],
        registers: [registry],
        collect() {
          gauge.reset();
          for (const [server, value] of read()) gauge.set({ server }, value);
        },
      });
    },
  };
}
