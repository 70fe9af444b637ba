import type { Decision } from '@kb/auth-audit';
import type { Account } from '../accounts/account.ts';
import { CLOCK_SKEW_SECONDS, now } from '../clock.ts';
import type { Database } from '../database.ts';

/** Longer than storing a batch can take, so it lapses only when a gateway died holding it. */
const LEASE_SECONDS = 30;
const BATCH = 100;

/**
 * Only the gateway can write to the audit log, so a decision waits here until it has (a
 * transactional outbox). Call this in the transaction that stores the decision.
 */
export async function queueDecision(
  db: Database,
  { id: user, department, signIn }: Account,
  decided: Omit<Decision, 'time' | 'by'>,
): Promise<void> {
  const decision: Decision = {
    ...decided,
    time: new Date().toISOString(),
    by: { user, department: department ?? null, sign_in: signIn },
  };
  await db
    .insertInto('decision_outbox')
    .values({ id: decision.id, body: JSON.stringify(decision), claimed_until: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Hands waiting decisions to one gateway replica. They come again unless it says that it has them. */
export async function claimDecisions(db: Database): Promise<Decision[]> {
  const isFree = db.selectFrom('decision_outbox').where((where) =>
    where.or([
      where('claimed_until', '<=', now()),
      // No lease is this long, so it was taken while the clock ran fast.
      where('claimed_until', '>', now() + LEASE_SECONDS + CLOCK_SKEW_SECONDS),
    ]),
  );
  const claimed: Decision[] = [];
  for (const { id, body, claimed_until } of await isFree.selectAll().limit(BATCH).execute()) {
    // Of replicas that read the same row, only the first still finds it as it was read.
    const { numUpdatedRows } = await db
      .updateTable('decision_outbox')
      .set({ claimed_until: now() + LEASE_SECONDS })
      .where('id', '=', id)
      .where('claimed_until', '=', claimed_until)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n) claimed.push(JSON.parse(body) as Decision);
  }
  return claimed.toSorted((a, b) => a.time.localeCompare(b.time));
}

export async function dropDecisions(db: Database, ids: string[]): Promise<void> {
  await db.deleteFrom('decision_outbox').where('id', 'in', ids).execute();
}
