import { createHash } from 'node:crypto';
import type { Kysely, Selectable } from 'kysely';
import type { Tables } from '../database.ts';
import type { Draft, Person } from './ticket-system.ts';

const SAME_CONTENT_WINDOW_MS = 24 * 60 * 60 * 1000;

/** How long the holder of a claim may wait for the ticket system. */
export const SEND_LIMIT_MS = 8000;
const BUSY_MS = SEND_LIMIT_MS + 1000;

export type Entry = Selectable<Tables['requests']>;

export interface Claim {
  entry: Entry;
  /** `won` goes to exactly one caller, who alone may send the request. */
  result: 'won' | 'repeat' | 'different_content';
}

/** Remembers each request before it is sent, so that no replica or restart sends it again. */
export interface Ledger {
  claim(person: Person, draft: Draft, idempotencyKey?: string): Promise<Claim>;
  recordTicket(entry: Entry, ticketId: string): Promise<void>;
  /** The holder has stopped waiting, and does not know whether a ticket was filed. */
  recordUnknown(entry: Entry): Promise<void>;
  /** Forgets a request that is known not to have been filed. */
  release(entry: Entry): Promise<void>;
  requesterOf(ticketId: string): Promise<Person | undefined>;
}

const hash = (...parts: (string | undefined)[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
const fromNow = (ms: number): string => new Date(Date.now() + ms).toISOString();

/** Entries belong to one `system`: after a move to another, old ticket ids mean nothing. */
export function createLedger(db: Kysely<Tables>, system: string): Ledger {
  const entries = db.selectFrom('requests').selectAll().where('system', '=', system);

  /**
   * The key of a request that came with none. After a quiet day the same content is a new request,
   * named after its predecessor so that callers who race agree on the name.
   */
  async function keyByContent(person: string, content: string): Promise<string> {
    const earlier = await entries
      .where('person', '=', person)
      .where('content_hash', '=', content)
      .orderBy('claimed_at')
      .execute();
    const recent = earlier.filter(
      ({ claimed_at }) => claimed_at > fromNow(-SAME_CONTENT_WINDOW_MS),
    );
    const first = recent.find(({ ticket_id }) => ticket_id) ?? recent[0];
    return first?.request_key ?? hash(system, person, content, earlier.at(-1)?.request_key);
  }

  return {
    async claim({ id, name, username, email, department }, draft, idempotencyKey) {
      const content_hash = hash(draft.title, draft.description, draft.priority);
      for (;;) {
        const request_key =
          idempotencyKey === undefined
            ? await keyByContent(id, content_hash)
            : hash(system, id, idempotencyKey);

        const held = await entries.where('request_key', '=', request_key).executeTakeFirst();
        if (held) {
          const result = held.content_hash === content_hash ? 'repeat' : 'different_content';
          return { entry: held, result };
        }
        const entry = await db
          .insertInto('requests')
          .values({
            request_key,
            system,
            person: id,
            requester: JSON.stringify({ id, name, username, email, department }),
            content_hash,
            claimed_at: fromNow(0),
            busy_until: fromNow(BUSY_MS),
          })
          .onConflict((conflict) => conflict.doNothing())
          .returningAll()
          .executeTakeFirst();
        if (entry) return { entry, result: 'won' };
      }
    },

    async recordTicket({ request_key }, ticket_id) {
      await db
        .updateTable('requests')
        .set({ ticket_id })
        .where('request_key', '=', request_key)
        .execute();
    },

    async recordUnknown({ request_key, claimed_at }) {
      await db
        .updateTable('requests')
        .set({ busy_until: claimed_at })
        .where((row) => row.and({ request_key, claimed_at }))
        .execute();
    },

    async release({ request_key, claimed_at }) {
      await db
        .deleteFrom('requests')
        .where((row) => row.and({ request_key, claimed_at }))
        .where('ticket_id', 'is', null)
        .execute();
    },

    async requesterOf(ticketId) {
      const entry = await entries.where('ticket_id', '=', ticketId).executeTakeFirst();
      return entry && (JSON.parse(entry.requester) as Person);
    },
  };
}
