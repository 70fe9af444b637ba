import type { AuditEvent } from '@kb/auth-audit';
import { p95 } from '../percentile.ts';
import { FEW, isSurelyAbove, percent, RATE_SLACK } from './chance.ts';

export type Sample = Pick<AuditEvent, 'time' | 'result' | 'reason' | 'latency_ms' | 'checks'>;

export interface Tally {
  calls: number;
  /** The server was down, broke, or gave no usable answer. */
  failures: number;
  /** It answered with a refusal of its own, such as "not found". Some are normal. */
  errors: number;
  p95_ms: number | null;
  checks: { passed: number; total: number };
}

export interface Judgement<Figures = Tally> {
  verdict: 'wait' | 'pass' | 'fail';
  why: string;
  canary: Figures;
  stable: Figures;
}

const MIN_SUCCESS = 0.98;
/** How much worse than stable's a p95 may be: by this ratio, or this share of the budget. */
const SLACK = { ratio: 1.5, ofBudget: 0.25 };
/** One pause slows every call that is under way, so slowness must show this many times over. */
const SLOW_IN_TURN = 5;

const isFailure = ({ result, reason }: Sample): boolean =>
  result === 'unavailable' || reason === 'internal';

/** Leaves out the calls that never reached a server, or were turned down for reasons that no version controls. */
export const tellsOfVersion = ({ result, reason }: Sample): boolean =>
  !['intent', 'approval_required', 'denied'].includes(result) &&
  !['overloaded', 'identity_unavailable'].includes(reason ?? '');

function tally(samples: Sample[]): Tally {
  const sum = (field: 'passed' | 'total'): number =>
    samples.reduce((total, { checks }) => total + (checks?.[field] ?? 0), 0);
  return {
    calls: samples.length,
    failures: samples.filter(isFailure).length,
    errors: samples.filter((sample) => sample.result !== 'ok' && !isFailure(sample)).length,
    p95_ms: p95(samples.map(({ latency_ms }) => latency_ms)),
    checks: { passed: sum('passed'), total: sum('total') },
  };
}

/** The most of these calls that ran one after another. A record's time is when its call ended. */
function countInTurn(samples: Sample[]): number {
  let [count, lastEnd] = [0, -Infinity];
  for (const { time, latency_ms } of samples.toSorted((a, b) => a.time.localeCompare(b.time))) {
    const end = Date.parse(time);
    if (end - latency_ms >= lastEnd) [count, lastEnd] = [count + 1, end];
  }
  return count;
}

/** A canary fails as soon as it is surely worse, and passes only once enough calls show that it is not. */
export function judge(
  canarySamples: Sample[],
  stableSamples: Sample[],
  minCalls: number,
  targetP95: number,
): Judgement {
  const [canary, stable] = [tally(canarySamples), tally(stableSamples)];
  const say = (verdict: Judgement['verdict'], why: string): Judgement => ({
    verdict,
    why,
    canary,
    stable,
  });

  if (canary.failures >= (1 - MIN_SUCCESS) * Math.max(canary.calls, minCalls) - 1e-9) {
    return say(
      'fail',
      `${canary.failures} of ${canary.calls} calls failed, and success must stay above 98%`,
    );
  }

  const base = stable.calls >= FEW ? stable.p95_ms : null;
  const limit = Math.round(
    base === null ? targetP95 : Math.max(base * SLACK.ratio, base + targetP95 * SLACK.ofBudget),
  );
  const allowed = (bad: number, total: number): number =>
    Math.min(1, (total >= FEW ? bad / total : 1) + RATE_SLACK);
  const failedChecks = ({ checks }: Tally): number => checks.total - checks.passed;
  const slow = canarySamples.filter(({ latency_ms }) => latency_ms > limit);
  const measures = [
    {
      what: `calls took over ${limit} ms`,
      bad: slow.length,
      total: canary.calls,
      rate: 0.05,
      mayBePause: countInTurn(slow) < SLOW_IN_TURN,
    },
    {
      what: 'calls ended in an error',
      bad: canary.errors,
      total: canary.calls,
      rate: allowed(stable.errors, stable.calls),
    },
    {
      what: 'checks failed',
      bad: failedChecks(canary),
      total: canary.checks.total,
      rate: allowed(failedChecks(stable), stable.checks.total),
    },
  ];
  const describe = ({ what, bad, total, rate }: (typeof measures)[number]): string =>
    `${percent(bad, total)} of ${what}, and ${percent(rate, 1)} may`;

  const surelyWorse = measures.find(
    ({ bad, total, rate, mayBePause }) => !mayBePause && isSurelyAbove({ bad, total }, rate),
  );
  if (surelyWorse) return say('fail', describe(surelyWorse));
  if (canary.calls < minCalls)
    return say('wait', `${canary.calls} of the ${minCalls} calls needed to judge`);
  const inDoubt = measures.find(({ bad, total, rate }) => bad > rate * total);
  return inDoubt
    ? say('wait', `${describe(inDoubt)}; more calls will tell`)
    : say('pass', 'it holds against stable');
}
