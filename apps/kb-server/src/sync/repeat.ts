import { setTimeout as sleep } from 'node:timers/promises';
import type { ServiceContext } from '@kb/runtime';
import type { Db } from '../store/engine.ts';
import { createLease, type Lease } from './lease.ts';

const RETRY_MS = 1000;

export interface Job {
  /** Does one round, and says how long to wait before the next. */
  round(): Promise<number>;
  /** Waits for any work that the rounds left running. */
  settled?(): Promise<void>;
}

/** Runs a job over and over on one replica, and on another if that one stops. */
export function repeatOnOneReplica(
  { log, onStop }: Pick<ServiceContext, 'log' | 'onStop'>,
  db: Db,
  name: string,
  createJob: (lease: Lease, signal: AbortSignal) => Job,
): void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const lease = createLease(db, name);
  const job = createJob(lease, signal);

  async function loop(): Promise<void> {
    while (!signal.aborted) {
      let pauseMs = RETRY_MS;
      try {
        if (await lease.held()) pauseMs = await job.round();
      } catch (error) {
        if (!signal.aborted) log.warn({ err: error }, `${name} failed, and will be tried again`);
        pauseMs = 5 * RETRY_MS;
      }
      await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
  }

  const looping = loop();
  onStop(async () => {
    stopping.abort();
    await looping;
    await job.settled?.();
    await lease.release();
  });
}
