import { sweepApprovals } from './approvals/decisions.ts';
import { DAY } from './clock.ts';
import { sweepRecords } from './oauth/records.ts';
import type { Parts } from './parts.ts';

const EVERY_MS = 10 * 60_000;

/** Runs now and then on a timer, until the returned function is called. Replicas may overlap. */
export async function keepHouse({ config, db, keyRing, log }: Parts): Promise<() => void> {
  async function tidy(): Promise<void> {
    try {
      await keyRing.tend(config.KB_KEY_ROTATION_DAYS * DAY);
      await sweepRecords(db);
      await sweepApprovals(db);
    } catch (error) {
      log.error({ err: error }, 'housekeeping failed');
    }
  }
  await tidy();
  const timer = setInterval(() => void tidy(), EVERY_MS);
  return () => clearInterval(timer);
}
