import type { TestContext } from 'vitest';

/**
 * Gives something that a test needs from the machine (a browser, a model, a real server), or skips
 * the test with `reason`. `.ci/run` sets KB_TEST_NO_SKIP, which turns the skip into a failure.
 */
export function requireOrSkip<T>(
  context: TestContext,
  found: T | undefined | false,
  reason: string,
): T {
  if (found) return found;
  if (process.env.KB_TEST_NO_SKIP) throw new Error(`This run lets no test skip: ${reason}`);
  return context.skip(reason);
}
