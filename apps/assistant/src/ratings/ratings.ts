import { Refusal } from '@kb/runtime';
import type { Rating } from '../api.ts';
import { type Database, timeIn } from '../database.ts';
import type { TurnResult } from '../history.ts';
import type { RatingKeys } from './keys.ts';
import { maskComment, type Writer } from './mask-comment.ts';
import { shownAnswerOf } from './shown-answer.ts';
import { weekOf } from './week.ts';

/** Both stores limit how many values one statement may have. */
const IDS_PER_STATEMENT = 500;

export interface OwnRating {
  rating: Rating;
  comment: string;
  week: string;
}

/** One person's ratings. They are found by the turns that they are about, and go when those do. */
export interface Ratings {
  /** By turn. */
  find: (turns: string[]) => Promise<Map<string, OwnRating>>;
  /** Gives, changes or, with null, withdraws one. It reaches no other service and no log. */
  rate: (turn: string, rating: Rating | null, comment: string, writer: Writer) => Promise<void>;
  /** Says how many there were. */
  remove: (turns: string[]) => Promise<number>;
}

export function ratingsOf(db: Database, keys: RatingKeys, owner: string): Ratings {
  function* inBatches(turns: string[]): Generator<Map<string, string>> {
    for (let from = 0; from < turns.length; from += IDS_PER_STATEMENT) {
      const batch = turns.slice(from, from + IDS_PER_STATEMENT);
      yield new Map(batch.map((turn) => [keys.idOf(owner, turn), turn]));
    }
  }

  async function remove(turns: string[]): Promise<number> {
    let removed = 0;
    for (const byId of inBatches(turns)) {
      const { numDeletedRows } = await db
        .deleteFrom('ratings')
        .where('id', 'in', [...byId.keys()])
        .executeTakeFirstOrThrow();
      removed += Number(numDeletedRows);
    }
    return removed;
  }

  return {
    remove,

    async find(turns) {
      const found = new Map<string, OwnRating>();
      for (const byId of inBatches(turns)) {
        const rows = await db
          .selectFrom('ratings')
          .select(['id', 'rating', 'comment', 'week'])
          .where('id', 'in', [...byId.keys()])
          .execute();
        for (const { id, ...rating } of rows) found.set(byId.get(id) ?? '', rating);
      }
      return found;
    },

    async rate(turn, rating, comment, writer) {
      const rated = db
        .selectFrom('turns')
        .select(['document', 'result'])
        .where('owner', '=', owner)
        .where('id', '=', turn);
      const row = await rated.executeTakeFirst();
      if (!row) throw new Refusal(404, 'not_found', 'That is not in your history.');
      if (!rating) {
        await remove([turn]);
        return;
      }

      const { reply } = JSON.parse(row.result) as TurnResult;
      const said = {
        rating,
        comment: maskComment(comment, writer),
        week: weekOf(timeIn()),
        sealed_document: await keys.seal(
          row.document,
          rating === 'down' ? shownAnswerOf(reply) : undefined,
        ),
      };
      await db
        .insertInto('ratings')
        .values({ id: keys.idOf(owner, turn), ...said })
        .onConflict((clash) => clash.column('id').doUpdateSet(said))
        .execute();
      // If the turn was deleted meanwhile, nothing could ever find this rating to erase it.
      if (!(await rated.executeTakeFirst())) await remove([turn]);
    },
  };
}
