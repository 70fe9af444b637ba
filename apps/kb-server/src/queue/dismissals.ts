import { Refusal } from '@kb/runtime';
import type { QueueDb } from './tables.ts';

/** For each group. Far more than a queue holds, so that only a runaway program meets it. */
const MAX_DISMISSALS = 20_000;

/**
 * The items that every one of these groups has dismissed. What IT sets aside as none of its business
 * must stay in the queue of HR, and of someone who is in both.
 */
export async function dismissedBy(db: QueueDb, groups: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('queue_dismissals')
    .select('item_id')
    .where('owner', 'in', groups)
    .groupBy('item_id')
    .having((all) => all.fn.countAll(), '=', new Set(groups).size)
    .execute();
  return new Set(rows.map(({ item_id }) => item_id));
}

export async function dismiss(
  db: QueueDb,
  item_id: string,
  groups: string[],
  day: string,
): Promise<void> {
  const { count } = await db
    .selectFrom('queue_dismissals')
    .select(db.fn.countAll<number>().as('count'))
    .where('owner', 'in', groups)
    .executeTakeFirstOrThrow();
  if (count >= MAX_DISMISSALS * groups.length)
    throw new Refusal(409, 'queue_full', 'Too many items are dismissed.', { max: MAX_DISMISSALS });
  await db
    .insertInto('queue_dismissals')
    .values(groups.map((owner) => ({ item_id, owner, day })))
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function undismiss(db: QueueDb, item: string, groups: string[]): Promise<void> {
  await db
    .deleteFrom('queue_dismissals')
    .where('item_id', '=', item)
    .where('owner', 'in', groups)
    .execute();
}
