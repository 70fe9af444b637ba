import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@kb/runtime';
import type { Reading } from '../sync/read-entry.ts';

/** How long one request waits for OCR in all. The gateway gives a request 120 s. */
export const OCR_WAIT_MS = 30_000;
/** Scans wait for OCR in memory, so there is a limit to how much of them does. */
const MAX_WAITING_BYTES = 256 * 1024 * 1024;

let waitingBytes = 0;

/** What to store now, and what to store in its place when OCR has finished. */
export interface ScanReading {
  now: Reading;
  later?: Promise<Reading>;
}

/** Runs OCR, and stops waiting for it at the deadline. `typed` is what was read without it. */
export async function readScanBy(
  deadline: number,
  bytes: number,
  typed: Reading,
  readWhole: () => Promise<Reading>,
): Promise<ScanReading> {
  if (waitingBytes + bytes > MAX_WAITING_BYTES)
    return { now: { ...typed, note: 'Too many scans are waiting for OCR. Send it again later.' } };
  waitingBytes += bytes;
  const later = readWhole()
    // It still awaits OCR, so it is read again when it is next sent.
    .catch((error: unknown): Reading => ({ ...typed, note: messageOf(error) }))
    .finally(() => (waitingBytes -= bytes));
  const timeUp = sleep(Math.max(deadline - Date.now(), 0), undefined, { ref: false });
  const whole = await Promise.race([later, timeUp]);
  const note = 'OCR is reading it in the background. If the server restarts first, send it again.';
  return whole ? { now: whole } : { now: { ...typed, note }, later };
}
