import { type Citation, fixedReply, type Reply } from '@kb/agent/reply';
import { openDatabase } from '@kb/runtime/database';
import { emptyStore, stores } from '@kb/testkit';
import { expect, it } from 'vitest';
import { migrationsFor, type Tables } from '../database.ts';
import { prepareTurn } from '../history/saving.ts';
import { anonymousRatings, releasedWeeks } from './feedback.ts';
import { ratingItemsOf } from './for-owners.ts';
import { ratingKeys } from './keys.ts';
import { ratingsOf } from './ratings.ts';

const SECRET = 'a'.repeat(32);
const keys = ratingKeys(SECRET);
const config = { KB_MODE: 'demo', KB_RATING_MIN_PEOPLE: 3 } as const;
const quoting = (source_id: string, quote: string, verified = true) =>
  ({ source_id, quote, verified }) as Citation;
const named = (source_id: string, is_theirs: boolean) => ({
  source_id,
  title: source_id,
  path: source_id,
  is_theirs,
});

it.for(stores)(
  'keeps a thumbs-down in sight, and shows its owners only passages, on %s',
  async (kind, context) => {
    const onStop = (stop: () => unknown) => context.onTestFinished(stop as () => void);
    const service = { name: 'assistant', config: await emptyStore(context, kind), onStop };
    const db = await openDatabase<Tables>(service, migrationsFor(SECRET));
    async function rate(owner: string, id: string, reply: Reply) {
      const save = await prepareTurn(db, keys, {
        owner,
        id,
        conversation: id,
        question: 'I have lupus',
      });
      await save({ steps: [], reply });
      if (owner === 'ann') await ratingsOf(db, keys, owner).rate(id, 'down', id, {});
    }
    const written = fixedReply('As you have lupus, you get 15 days.', {
      style: 'written',
      citations: [
        quoting('leave', '15 days.'),
        quoting('bands', 'Secret.'),
        quoting('leave', 'lupus', false),
      ],
    });
    for (const owner of ['ann', 'bob', 'cy']) await rate(owner, 'common', written);
    await rate('ann', 'rare', fixedReply('', { citations: [quoting('grievance', 'Tell HR.')] }));
    const up = { rating: 'up', week: '2100-01-04', comment: '', sealed_document: '' } as const;
    await db
      .insertInto('ratings')
      .values(Array.from({ length: 600 }, (_, at) => ({ ...up, id: `${at}` })))
      .execute();

    const first = await anonymousRatings(db, keys, config, { limit: 3 });
    expect(first.map(({ rating }) => rating)).toEqual(['down', 'down', 'up']);
    expect(
      await anonymousRatings(db, keys, config, { rating: 'up', offset: 450, limit: 200 }),
    ).toHaveLength(150);
    expect([...(await releasedWeeks(db, config, 'down')).values()]).toEqual([2]);

    const ratings = await anonymousRatings(db, keys, config, { rating: 'down', forOwners: true });
    const itemsFor = (isTheirs: boolean, isAdmin = false) =>
      ratingItemsOf(
        ratings,
        { documents: [named('leave', isTheirs), named('grievance', true)], states: {} },
        isAdmin,
      );
    expect(itemsFor(true)).toMatchObject([
      { comment: 'common', form: 'written', passages: [{ text: '15 days.' }] },
    ]);
    expect(JSON.stringify(itemsFor(true))).not.toMatch(/lupus|bands|ann/);
    expect(itemsFor(true, true)).toMatchObject([{ comment: 'common', passages: [] }]);
    expect(itemsFor(false)).toEqual([]);
  },
);
