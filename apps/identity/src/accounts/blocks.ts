import { Refusal } from '@kb/runtime';
import { now } from '../clock.ts';
import type { BlockRow, Database } from '../database.ts';

export const BLOCKED = 'An administrator has blocked this account.';

export async function isBlocked(db: Database, id: string): Promise<boolean> {
  const row = db.selectFrom('blocks').select('account_id').where('account_id', '=', id);
  return (await row.executeTakeFirst()) !== undefined;
}

export async function refuseBlocked(db: Database, id: string): Promise<void> {
  if (await isBlocked(db, id)) throw new Refusal(403, 'blocked', BLOCKED);
}

/** Ends every browser session and grant, and with the grants, the tokens issued under them. */
export async function signOutEverywhere(db: Database, id: string): Promise<void> {
  await db.deleteFrom('oauth_records').where('account_id', '=', id).execute();
}

/** Lifting the block later revives none of the sessions, grants and approvals that this ends. */
export function block(db: Database, row: Omit<BlockRow, 'blocked_at'>): Promise<void> {
  const id = row.account_id;
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('blocks')
      .values({ ...row, blocked_at: now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await signOutEverywhere(transaction, id);
    await transaction
      .updateTable('approvals')
      .set({ expires_at: now() })
      .where('expires_at', '>', now())
      .where((eb) => eb.or([eb('person', '=', id), eb('decided_by', '=', id)]))
      .execute();
  });
}

export async function unblock(db: Database, id: string): Promise<void> {
  await db.deleteFrom('blocks').where('account_id', '=', id).execute();
}

export function listBlocks(db: Database): Promise<BlockRow[]> {
  return db.selectFrom('blocks').selectAll().orderBy('blocked_at', 'desc').execute();
}
