import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from './settings.ts';

/** Runs a background job now and after each pause, until the service stops. A fault is logged once. */
export function repeat(
  { log, onStop }: Context,
  name: string,
  pauseMs: number,
  job: () => Promise<unknown>,
): void {
  const stopping = new AbortController();
  const running = (async () => {
    for (let wasFailing = false; !stopping.signal.aborted;) {
      try {
        await job();
        wasFailing = false;
      } catch (error) {
        if (!wasFailing) log.error({ err: error }, `${name} failed, and will be tried again`);
        wasFailing = true;
      }
      await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => {});
    }
  })();
  onStop(() => {
    stopping.abort();
    return running;
  });
}
