import type { AuditRecord } from '@kb/audit-log';
import type { ServerEntry } from '@kb/registry';
import type { Parts } from '../parts.ts';
import { repeat } from '../repeat.ts';
import { judge, type Judgement } from './judge.ts';
import type { Rollout } from './rollouts.ts';
import { isInForce } from './routing.ts';

export const STEPS = [10, 50, 100] as const;
const WINDOW = 5000;

/** Judges a canary's current step from the audit log, which holds every replica's calls. */
export async function judgeRollout(
  { audit }: Parts,
  rollout: Rollout,
  entry: ServerEntry,
): Promise<Judgement> {
  const { server, started_at, step_started_at, min_calls } = rollout;
  const calls = async (filter: { since: string; until?: string }): Promise<AuditRecord[]> =>
    (await audit.log.find({ server, ...filter }, WINDOW)).filter(
      ({ result, reason }) =>
        // These never reached a server, or were turned down for reasons that no version controls.
        !['intent', 'approval_required', 'denied'].includes(result) &&
        !['overloaded', 'identity_unavailable'].includes(reason ?? ''),
    );

  const recent = await calls({ since: step_started_at });
  // At 100% stable gets no calls, so the steps before stand in for it.
  const earlier =
    rollout.percent === 100 ? await calls({ since: started_at, until: step_started_at }) : [];
  const onSide = (records: AuditRecord[], side: string): AuditRecord[] =>
    records.filter(({ release }) => release === side);
  return judge(
    onSide(recent, 'canary'),
    onSide([...recent, ...earlier], 'stable'),
    min_calls,
    entry.targets.p95_ms,
  );
}

/** Ends a release, and says so by an alert. False if it changed meanwhile. */
export async function conclude(
  { rollouts, alerts }: Parts,
  rollout: Rollout,
  phase: 'promoted' | 'rolled_back',
  reason: string,
): Promise<boolean> {
  if (!(await rollouts.save({ ...rollout, phase, reason }))) return false;
  const { server, version, revision } = rollout;
  await alerts.raise(`canary ${server} ${revision} ${rollout.started_at}`, {
    kind: `canary_${phase}`,
    text: `${server} ${version} was ${phase.replace('_', ' ')}: ${reason}.`,
    details: { server, version },
  });
  return true;
}

/** Steps automatic releases up or rolls them back. Every replica runs this; one wins each change. */
export function steerCanaries(parts: Parts): void {
  const { context, catalog, rollouts, audit } = parts;

  async function steer(rollout: Rollout, entry: ServerEntry): Promise<string | false> {
    const { verdict, why } = await judgeRollout(parts, rollout, entry);
    if (verdict === 'fail')
      return (await conclude(parts, rollout, 'rolled_back', why)) && 'rollback';
    if (
      verdict === 'wait' ||
      Date.now() < Date.parse(rollout.step_started_at) + rollout.step_seconds * 1000
    )
      return false;
    const percent = STEPS.find((step) => step > rollout.percent);
    if (!percent) return (await conclude(parts, rollout, 'promoted', why)) && 'promote';
    return (
      (await rollouts.save({ ...rollout, percent, step_started_at: new Date().toISOString() })) &&
      `step to ${percent}%`
    );
  }

  repeat(context, 'Steering canary releases', 2000, async () => {
    for (const [server, entry] of catalog().servers) {
      const rollout = rollouts.of(server);
      if (!isInForce(rollout, entry) || rollout.phase !== 'running' || !rollout.auto) continue;
      const startedAt = performance.now();
      const name = await steer(rollout, entry);
      if (name)
        await audit.record({
          server: 'gateway',
          method: 'canary',
          name,
          arguments: { server, version: rollout.version },
          result: 'ok',
          startedAt,
        });
    }
  });
}
