import { expect, it } from 'vitest';
import { judge, type Sample } from './judge.ts';

const at = (second: number) => new Date(1000 * second).toISOString();
/** One a second, newest first, as the audit log gives them. */
const calls = (count: number, sample: Partial<Sample> = {}): Sample[] =>
  Array.from(
    { length: count },
    (_item, n) => ({ time: at(count - n), result: 'ok', latency_ms: 20, ...sample }) as Sample,
  );
const slow = { latency_ms: 500 };
const paused = calls(20, { ...slow, time: at(0) });
const down = { result: 'unavailable' } as const;
const notFound = { result: 'error', reason: 'not_found' } as const;
const checks = (passed: number) => ({ checks: { passed, total: 2 } });

it.each([
  ['too few calls', calls(99), calls(100), 'wait'],
  ['the same as stable', calls(100), calls(100), 'pass'],
  ['one failure in a hundred', [...calls(99), ...calls(1, down)], calls(100), 'pass'],
  ['exactly 98% success', [...calls(98), ...calls(2, down)], calls(100), 'fail'],
  ['two failures at once', calls(2, down), [], 'fail'],
  ['slow', calls(10, { latency_ms: 500 }), calls(100), 'fail'],
  ['a cold start, well inside its budget', calls(100, { latency_ms: 200 }), calls(100), 'pass'],
  ['as slow as stable', calls(100, { latency_ms: 900 }), calls(100, { latency_ms: 900 }), 'pass'],
  ['over its target, with no stable calls', calls(10, { latency_ms: 900 }), [], 'fail'],
  ['a few slow calls', [...calls(93), ...calls(7, { latency_ms: 500 })], calls(100), 'wait'],
  ['three slow calls in its first twelve', [...calls(9), ...calls(3, slow)], calls(100), 'wait'],
  ['five slow calls in its first twenty', [...calls(15), ...calls(5, slow)], calls(100), 'wait'],
  ['a quarter of many calls slow', [...calls(30), ...calls(10, slow)], calls(100), 'fail'],
  ['one pause that caught many calls', [...calls(100), ...paused], calls(100), 'wait'],
  ['that pause well behind it', [...calls(400), ...paused], calls(100), 'pass'],
  ['slow calls that keep overlapping', calls(15, { latency_ms: 3000 }), calls(100), 'fail'],
  ['three errors in its first twelve', [...calls(9), ...calls(3, notFound)], calls(100), 'wait'],
  ['errors that stable has not', calls(20, notFound), calls(100), 'fail'],
  ['errors that stable has too', calls(100, notFound), calls(100, notFound), 'pass'],
  ['quotes that stop verifying', calls(10, checks(1)), calls(100, checks(2)), 'fail'],
])('judges a canary with %s', (_what, canary, stable, verdict) => {
  expect(judge(canary, stable, 100, 800).verdict).toBe(verdict);
});
