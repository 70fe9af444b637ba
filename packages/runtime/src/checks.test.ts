import { expect, it, onTestFinished, vi } from 'vitest';
import { runCheck } from './checks.ts';

it('reports a check that throws at once, and leaves no rejection to end the process', async () => {
  const limit = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(limit.signal);
  const unhandled = vi.fn();
  process.on('unhandledRejection', unhandled);
  onTestFinished(() => {
    timeout.mockRestore();
    process.off('unhandledRejection', unhandled);
  });

  const finding = await runCheck('wiki', () => {
    throw new Error('Set WIKI_URL.');
  });
  limit.abort();
  await new Promise(setImmediate);

  expect(finding).toEqual({ subject: 'wiki', ok: false, message: 'Set WIKI_URL.' });
  expect(unhandled).not.toHaveBeenCalled();
});
