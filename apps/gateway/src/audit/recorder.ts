import { type AuditLog, type AuditRecord, type Checkpoint, openAuditLog } from '@kb/audit-log';
import { auditEvent, type CallFacts } from '@kb/auth-audit';
import { currentTraceId } from '@kb/runtime';
import type { Catalog } from '../catalog/catalog.ts';
import type { State } from '../database.ts';
import { Refusal } from '../refusal.ts';
import { repeat } from '../repeat.ts';
import type { Context } from '../settings.ts';
import { keepCheckpoints } from './checkpoints.ts';

export interface Audit {
  log: AuditLog;
  /** Resolves once the record is on disk, and otherwise rejects with a refusal. */
  record: (facts: CallFacts, result?: object) => Promise<AuditRecord>;
  /** For a request turned away at the door, which is refused whether or not this can be stored. */
  recordRefusal: (facts: CallFacts) => Promise<void>;
  /** The last checkpoint kept outside the log's own database. */
  keptCheckpoints: () => Promise<Checkpoint[]>;
  isReachable: () => Promise<boolean>;
}

/** In each period, this many callers with no valid token get a record each. The rest are counted. */
const STRANGERS = { records: 10, periodMs: 10_000 };
const DAY_MS = 86_400_000;

export async function openAudit(
  context: Context,
  db: State,
  catalog: () => Catalog,
): Promise<Audit> {
  const { config, metrics, onStop } = context;
  const store = { ...config, DATABASE_URL: config.KB_AUDIT_DATABASE_URL ?? config.DATABASE_URL };
  const log = await openAuditLog(
    { config: store, onStop },
    config.KB_AUDIT_SECRET,
    config.KB_AUDIT_FORMER_KEYS,
  );

  function observe(facts: CallFacts, result?: object): void {
    if (facts.result === 'intent') return;
    // A label is a name from the registry, never one from a request.
    const isTool = facts.method === 'tools/call' && catalog().tools.has(facts.name ?? '');
    metrics.observeCall({
      server: facts.server ?? 'none',
      tool: (isTool ? facts.name : facts.server && facts.method) ?? 'unknown',
      result: facts.result,
      latencyMs: performance.now() - facts.startedAt,
      resultBytes: result ? Buffer.byteLength(JSON.stringify(result)) : 0,
    });
  }

  async function append(facts: CallFacts): Promise<AuditRecord> {
    const sensitive = catalog().registry.servers[facts.server ?? '']?.sensitivity === 'high';
    const event = auditEvent({ ...facts, sensitive, traceId: currentTraceId() });
    try {
      return await log.append(event);
    } catch (error) {
      context.log.error({ err: error, audit: event }, 'an audit record could not be stored');
      throw new Refusal(
        'unavailable',
        'audit_unavailable',
        'The audit log cannot be written, so calls are refused for now. Tell IT.',
        5,
      );
    }
  }

  let strangers = 0;
  const uncounted = new Map<string, number>();
  async function recordStrangers(): Promise<void> {
    strangers = 0;
    for (const [reason, count] of uncounted) {
      uncounted.delete(reason);
      await append({
        method: 'request',
        result: 'unauthenticated',
        reason,
        count,
        startedAt: performance.now(),
      });
    }
  }
  onStop(() => recordStrangers().catch(() => {}));
  repeat(context, 'Counting refusals', STRANGERS.periodMs, recordStrangers);

  const days = config.KB_AUDIT_RETENTION_DAYS;
  if (days)
    repeat(context, 'Audit retention', DAY_MS / 4, () =>
      log.prune(new Date(Date.now() - days * DAY_MS)),
    );

  return {
    log,
    keptCheckpoints: keepCheckpoints(context, db, log),
    isReachable: () => log.find({}, 1).then(() => true),
    record(facts, result) {
      observe(facts, result);
      return append(facts);
    },
    async recordRefusal(facts) {
      const { caller, reason = '' } = facts;
      observe(facts);
      if (caller || ++strangers <= STRANGERS.records)
        await append(caller ? facts : { ...facts, arguments: {} }).catch(() => {});
      else uncounted.set(reason, (uncounted.get(reason) ?? 0) + 1);
    },
  };
}
