import { openAuditLog } from '@kb/audit-log';
import { type AuditEvent, auditEvent } from '@kb/auth-audit';
import { emptyStore, stores } from '@kb/testkit';
import { describe, expect, it, type TestContext } from 'vitest';
import { lastHourByServer, statsOf } from './figures.ts';

const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();
const call = (own: Partial<AuditEvent> = {}): AuditEvent => ({
  ...auditEvent({ method: 'tools/call', server: 'kb', name: 'search', result: 'ok', startedAt: 0 }),
  latency_ms: 51,
  ...own,
});
const timeout = { result: 'unavailable', reason: 'timeout', latency_ms: 30_000 } as const;

describe.each(stores)('on %s', (store) => {
  async function logOf(context: TestContext, events: AuditEvent[]) {
    const onStop = (stop: () => unknown) =>
      context.onTestFinished(async () => {
        await stop();
      });
    const log = await openAuditLog({ config: await emptyStore(context, store), onStop }, 'secret');
    await Promise.all(events.map(log.append));
    return log;
  }

  it('counts timeouts, refusals and unknown tools, and nothing that is no call', async (context) => {
    const log = await logOf(context, [
      call(),
      ...Array.from({ length: 3 }, () => call(timeout)),
      call({ result: 'denied', reason: 'not_in_group', latency_ms: 1, count: 90 }),
      call({ result: 'denied', reason: 'unknown_name', server: null, tool: 'hmac:x' }),
      call({ result: 'unauthenticated', method: 'request', server: null, tool: null, count: 4 }),
      call({ result: 'approval_required' }),
      call({ result: 'intent' }),
      call({ result: 'declined', method: 'approval' }),
      call({ method: 'audit/retention', server: null, tool: null }),
      call({ method: 'http', server: 'gateway', tool: 'GET /api/gateway/stats' }),
      call({ method: 'http', tool: 'PUT /api/kb/documents' }),
    ]);

    const stats = await statsOf(log, ['search'], { hours: 1, periods: 12 });
    expect(stats).toMatchObject({
      total: { calls: 100, served: 1, errors: 3, timeouts: 3, refused: 95, error_rate: 0.03 },
      tools: [{ name: 'search', calls: 95, awaiting_approval: 1 }],
      unknown: { calls: 1 },
      other: { calls: 4 },
      routes: { calls: 1 },
    });
    expect(stats.reasons).toContainEqual({ result: 'unavailable', reason: 'timeout', calls: 3 });
    const hour = (await lastHourByServer(log, ['kb']))('kb');
    expect(hour).toMatchObject({ calls: 95, availability: 0.25, p50_ms: 30_000, p95_ms: 30_000 });
  });

  it('covers the whole period, page after page, with exact percentiles', async (context) => {
    // They share one time, so that no page ends where a time does.
    const time = hoursAgo(719.9);
    const log = await logOf(context, [
      call({ ...timeout, time: hoursAgo(720.1) }),
      ...Array.from({ length: 2100 }, (_, at) => call({ time, latency_ms: 2100 - at })),
    ]);

    const { total, previous, series } = await statsOf(log, [], { hours: 720, periods: 30 });
    expect(total).toMatchObject({ calls: 2100, p50_ms: 1050, p95_ms: 1995, p99_ms: 2079 });
    expect(series.map(({ calls }) => calls)).toEqual([2100, ...Array(29).fill(0)]);
    expect(previous).toMatchObject({ calls: 1, error_rate: 1 });
  });
});
