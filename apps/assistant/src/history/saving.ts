import { type Card, isDecided } from '@kb/agent/card';
import { Refusal } from '@kb/runtime';
import { type Database, timeIn } from '../database.ts';
import type { TurnResult } from '../history.ts';
import type { RatingKeys } from '../ratings/keys.ts';
import { ratingsOf } from '../ratings/ratings.ts';
import { removeConversations } from './removing.ts';

const MB = 1024 * 1024;
const TITLE_CHARACTERS = 80;

export interface Size {
  turns: number;
  bytes: number;
}

/**
 * A full conversation takes no more questions. A full history drops the conversation that was
 * used longest ago. Turns from before there were limits are neither counted nor dropped.
 */
export const LIMITS = {
  conversation: { turns: 200, bytes: 2 * MB },
  person: { turns: 5000, bytes: 20 * MB, conversations: 500 },
};

export interface NewTurn {
  owner: string;
  conversation: string;
  id: string;
  question: string;
}

interface Usage extends Size {
  id: string;
  mayDrop: boolean;
}

/** Such a card is the person's record of a write, so no retry from another tab may replace it. */
const wasSent = (card: Card): boolean => isDecided(card) && card.outcome?.status !== 'cancelled';

/**
 * Refuses a question that there is no room for. Otherwise it gives the function that stores the
 * turn: nothing is written until then, so a question that the gateway refuses leaves nothing.
 */
export async function prepareTurn(
  db: Database,
  keys: RatingKeys,
  { owner, conversation, id, question }: NewTurn,
  limits = LIMITS,
): Promise<(result: TurnResult) => Promise<void>> {
  const asked_at = timeIn();
  const title = Array.from(question.replace(/\s+/g, ' ')).slice(0, TITLE_CHARACTERS).join('');
  const isThis = (usage: Usage): boolean => usage.id === conversation;
  const storedTurn = (
    tx: Database,
  ): Promise<{ result: string; conversation: string } | undefined> =>
    tx
      .selectFrom('turns')
      .select(['result', 'conversation'])
      .where('owner', '=', owner)
      .where('id', '=', id)
      .executeTakeFirst();

  function requireRoom(usage: Usage[], isRetry: boolean): void {
    const current = usage.find(isThis);
    if (!current) return;
    const isFull = (size: Size, limit: Size): boolean =>
      size.bytes >= limit.bytes || size.turns + (isRetry ? 0 : 1) > limit.turns;
    // Conversations that are never dropped could otherwise grow past the person's limit together.
    const kept = totalOf(usage.filter(({ mayDrop }) => !mayDrop));
    if (isFull(current, limits.conversation) || (!current.mayDrop && isFull(kept, limits.person)))
      throw new Refusal(
        409,
        'chat_full',
        'Start a new chat to go on. This one stays in your history.',
      );
  }

  const [before, earlier] = [await usageOf(db, owner), await storedTurn(db)];
  if (earlier && earlier.conversation !== conversation)
    throw new Refusal(409, 'invalid_request', 'This turn belongs to another chat.');
  requireRoom(before, earlier !== undefined);

  return (result) =>
    db.transaction().execute(async (tx) => {
      const [usage, stored] = [await usageOf(tx, owner), await storedTurn(tx)];
      // A chat that was deleted while the answer was on its way stays deleted.
      if (before.some(isThis) && !usage.some(isThis)) return;
      // An earlier reply and its rating stay until another reply takes their place.
      const reply = stored && (JSON.parse(stored.result) as TurnResult).reply;
      if (reply && (!result.reply || reply.cards.some(wasSent))) return;
      // Again, since questions that were sent together all found room at first.
      requireRoom(usage, stored !== undefined);

      const json = JSON.stringify(result);
      const shown = result.reply?.citations[0] ?? result.reply?.related?.[0];
      const contents = {
        question,
        result: json,
        document: shown?.source_id ?? '',
        cohort: result.reply?.cohort ?? null,
        bytes: Buffer.byteLength(question + json),
      };
      const updated_at = timeIn();
      await tx
        .insertInto('conversations')
        .values({ owner, id: conversation, title, updated_at, may_drop: 1 })
        .onConflict((clash) =>
          // A clock that is behind must not make a conversation older, and so expire it.
          clash
            .columns(['owner', 'id'])
            .doUpdateSet({ updated_at })
            .where('conversations.updated_at', '<', updated_at),
        )
        .execute();
      const saved = await tx
        .insertInto('turns')
        .values({ owner, id, conversation, asked_at, ...contents })
        .onConflict((clash) =>
          // Its card may have been confirmed since it was read above.
          clash
            .columns(['owner', 'id'])
            .doUpdateSet(contents)
            .where('turns.result', '=', stored?.result ?? ''),
        )
        .returning('id')
        .executeTakeFirst();
      if (stored && saved) await ratingsOf(tx, keys, owner).remove([id]);

      const surplus = surplusOf(await usageOf(tx, owner), conversation, limits.person);
      for (const dropped of surplus) await removeConversations(tx, keys, owner, dropped);
    });
}

/** What each of a person's conversations holds, the one used last first. */
async function usageOf(db: Database, owner: string): Promise<Usage[]> {
  const conversations = await db
    .selectFrom('conversations')
    .select(['id', 'may_drop'])
    .where('owner', '=', owner)
    .orderBy('updated_at', 'desc')
    .execute();
  const sizes = await db
    .selectFrom('turns')
    .select(({ fn }) => ['conversation', fn.countAll().as('turns'), fn.sum('bytes').as('bytes')])
    .where('owner', '=', owner)
    .where('bytes', '>', 0)
    .groupBy('conversation')
    .execute();
  const byId = new Map(sizes.map((size) => [size.conversation, size]));
  return conversations.map(({ id, may_drop }) => ({
    id,
    mayDrop: may_drop === 1,
    turns: Number(byId.get(id)?.turns ?? 0),
    bytes: Number(byId.get(id)?.bytes ?? 0),
  }));
}

const totalOf = (sizes: Size[]): Size => ({
  turns: sizes.reduce((sum, { turns }) => sum + turns, 0),
  bytes: sizes.reduce((sum, { bytes }) => sum + bytes, 0),
});

/** The conversations to drop, so that the rest fit. */
function surplusOf(usage: Usage[], current: string, limit: typeof LIMITS.person): string[] {
  const kept = usage.filter(({ mayDrop }) => mayDrop);
  const surplus: string[] = [];
  for (;;) {
    const { turns, bytes } = totalOf(kept);
    const fits = kept.length <= limit.conversations && turns <= limit.turns && bytes <= limit.bytes;
    const oldest = kept.findLastIndex(({ id }) => id !== current);
    if (fits || oldest < 0) return surplus;
    surplus.push(...kept.splice(oldest, 1).map(({ id }) => id));
  }
}
