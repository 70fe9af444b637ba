import { randomUUID } from 'node:crypto';
import type { Db } from '../store/engine.ts';

const TERM_MS = 8000;

/** The right to do one job, which only one replica has at a time. */
export interface Lease {
  /** Takes or renews it. Ask right before each write, since it may have passed to another. */
  held(): Promise<boolean>;
  release(): Promise<void>;
}

export function createLease(db: Db, name: string): Lease {
  const holder = randomUUID();
  let renewAt = 0;
  let holding = false;
  let renewal: Promise<void> | undefined;

  async function renew(): Promise<void> {
    const now = Date.now();
    const term = { holder, expires_at: now + TERM_MS };
    const row = await db
      .insertInto('leases')
      .values({ name, ...term })
      .onConflict((conflict) =>
        conflict
          .column('name')
          .doUpdateSet(term)
          .where((where) =>
            where.or([where('leases.holder', '=', holder), where('leases.expires_at', '<', now)]),
          ),
      )
      .returning('name')
      .executeTakeFirst();
    holding = row !== undefined;
    renewAt = holding ? now + TERM_MS / 4 : 0;
  }

  async function held(): Promise<boolean> {
    if (Date.now() >= renewAt) await (renewal ??= renew().finally(() => (renewal = undefined)));
    return holding;
  }

  // A failed renewal is tried again, and reported, by the next call of `held`.
  const heartbeat = setInterval(
    () => void (holding && held().catch(() => {})),
    TERM_MS / 8,
  ).unref();

  return {
    held,
    async release() {
      clearInterval(heartbeat);
      await renewal?.catch(() => {});
      // If the database is away, the lease runs out by itself.
      await db
        .deleteFrom('leases')
        .where('name', '=', name)
        .where('holder', '=', holder)
        .execute()
        .catch(() => {});
    },
  };
}
