import { type Change, NO_CHANGES, withChange } from '../sync/changes.ts';
import type { Reports } from '../sync/reports.ts';

/** The longest pause between two requests of one `ingest`. */
const SAME_RUN_MS = 180_000;

/**
 * Notes what a request did to a pushed source. `ingest` sends a listing and then batches of files,
 * whose changes are reported together.
 */
export async function reportPush(
  reports: Reports,
  name: string,
  changes: Partial<Record<Change, string[]>>,
  part?: 'listing' | 'batch',
): Promise<void> {
  const now = new Date().toISOString();
  const last = (await reports.all()).get(name);
  const isRecent = last && Date.now() - Date.parse(last.checked_at) < SAME_RUN_MS;
  const ofRun = part === 'batch' && isRecent ? last.run : undefined;
  let news = ofRun === 'changing' && last ? last : NO_CHANGES;
  for (const change of ['added', 'changed', 'removed'] as const)
    news = withChange(news, change, changes[change] ?? []);

  const hasChanges = Object.values(changes).some((paths) => paths.length > 0);
  const run = part === 'listing' ? 'listed' : ofRun;
  await reports.save(name, {
    ...(last && !hasChanges ? last : { ...news, changed_at: now }),
    pending: 0,
    failed: [],
    checked_at: now,
    run: run && hasChanges ? 'changing' : run,
  });
}
