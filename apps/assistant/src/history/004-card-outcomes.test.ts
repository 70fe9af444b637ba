import { openDatabase } from '@kb/runtime/database';
import { emptyStore, stores } from '@kb/testkit';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { migrationsFor, type Tables } from '../database.ts';
import { historyOf } from '../history.ts';

const call = { tool: 'file_it', arguments: { title: 'It said "outcome": "filed" 工单' } };
const CARDS = [
  [{}, {}],
  [{ outcome: { status: 'cancelled' } }, { outcome: { status: 'cancelled' } }],
  [
    { outcome: { status: 'filed', ticket_id: 'IT-7' } },
    { outcome: { status: 'done', reference: 'IT-7' } },
  ],
  [
    { outcome: { status: 'duplicate', ticket_id: '8' } },
    { outcome: { status: 'duplicate', reference: '8' } },
  ],
  [{ mayBeFiled: true }, { openSends: 1 }],
  [{ mayBeFiled: true, openSends: 2 }, { openSends: 2 }],
];
/** More turns to convert than the migration reads at a time. */
const ROUNDS = 45;

it.for(stores)('keeps how each stored card ended, on %s', async (kind, context) => {
  const config = await emptyStore(context, kind);
  const onStop = (stop: () => unknown) => context.onTestFinished(stop as () => void);
  const owner = { name: 'assistant', config, onStop };
  const migrations = migrationsFor('a secret that only the service has');
  const first = await openDatabase(owner, { '001-chat': migrations['001-chat']! });
  const cards = Array.from({ length: ROUNDS }, () => CARDS).flat();
  const turnWith = (card?: object) => ({
    steps: [],
    reply: { text: 'A preview.', cards: [{ ...call, ...card }] },
  });
  const rows = cards.map(([before], n) => {
    const at = new Date(Date.UTC(2026, 0, 1, 0, n)).toISOString();
    return sql`('ann', ${`turn${n}`}, 'chat', ${at}, 'File it', '', ${JSON.stringify(turnWith(before))}, null, '')`;
  });
  await sql`insert into turns values ${sql.join(rows)}`.execute(first);

  const turns = await historyOf(await openDatabase<Tables>(owner, migrations), 'ann').turns('chat');

  expect(turns.map(({ steps, reply }) => ({ steps, reply }))).toEqual(
    cards.map(([, after]) => turnWith(after)),
  );
});
