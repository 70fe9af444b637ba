import { type Kysely, type Migration, sql } from 'kysely';

/** Turns read at a time, since each holds a whole reply. */
const PAGE = 200;

interface Tables {
  turns: Record<'owner' | 'id' | 'result', string>;
}

/** A card as it was stored when the only write was a ticket. */
interface OldCard {
  outcome?: { status: string; ticket_id?: string };
  mayBeFiled?: boolean;
  openSends?: number;
}

function converted({ outcome, mayBeFiled, openSends, ...card }: OldCard): object {
  if (!outcome) return { ...card, openSends: openSends ?? (mayBeFiled ? 1 : undefined) };
  const { status, ticket_id, ...rest } = outcome;
  return {
    ...card,
    outcome: { status: status === 'filed' ? 'done' : status, reference: ticket_id, ...rest },
  };
}

/** Stores how each card ended, or that it may have been sent, in words that fit any write. */
export const cardOutcomes: Migration = {
  async up(db: Kysely<Tables>) {
    const firstPage = db
      .selectFrom('turns')
      .select(['owner', 'id', 'result'])
      .where((is) =>
        is.or([is('result', 'like', '%"outcome":%'), is('result', 'like', '%"mayBeFiled":%')]),
      )
      .orderBy('owner')
      .orderBy('id')
      .limit(PAGE);

    for (let page = await firstPage.execute(); page.length > 0;) {
      let nextPage = firstPage;
      for (const { owner, id, result } of page) {
        const turn = JSON.parse(result) as { reply?: { cards: OldCard[] } };
        const reply = turn.reply && { ...turn.reply, cards: turn.reply.cards.map(converted) };
        await db
          .updateTable('turns')
          .set({ result: JSON.stringify({ ...turn, reply }) })
          .where('owner', '=', owner)
          .where('id', '=', id)
          .execute();
        nextPage = firstPage.where(sql<boolean>`(owner, id) > (${owner}, ${id})`);
      }
      page = await nextPage.execute();
    }
  },
};
