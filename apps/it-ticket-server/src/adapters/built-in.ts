import type { Kysely, Selectable } from 'kysely';
import type { Tables } from '../database.ts';
import type { Comment, Ticket, TicketSystem } from '../domain/ticket-system.ts';

const FIRST_NUMBER = 1001;

type Row = Selectable<Tables['tickets']>;

/** Tickets in this server's own database, for a demo or a pilot that has no ticket system yet. */
export function builtInTickets(db: Kysely<Tables>): TicketSystem {
  const tickets = db.selectFrom('tickets').selectAll();

  async function findRow(id: string, among = tickets): Promise<Row | undefined> {
    const number = /^IT-([1-9]\d{0,8})$/.exec(id)?.[1];
    return number ? among.where('number', '=', Number(number)).executeTakeFirst() : undefined;
  }

  async function find(id: string, among = tickets): Promise<Ticket | undefined> {
    const row = await findRow(id, among);
    return row && toTicket(row);
  }

  return {
    enforcesKeys: true,

    idOf: ({ prefix = 'IT', digits }) => (prefix === 'IT' ? `IT-${digits}` : undefined),

    async list(person, since) {
      const rows = await tickets
        .where('person', '=', person.id)
        .where('created_at', '>=', since.toISOString())
        .orderBy('created_at', 'desc')
        .orderBy('number', 'desc')
        .execute();
      return rows.map(toTicket);
    },

    get: (person, id) => find(id, tickets.where('person', '=', person.id)),

    getForIt: (_person, id) => find(id),

    create(person, draft, request_key) {
      const now = new Date().toISOString();
      return insertTicket(db, {
        ...draft,
        request_key,
        person: person.id,
        status: 'open',
        assignee: null,
        comments: '[]',
        created_at: now,
        updated_at: now,
      });
    },

    async findByKey(person, key) {
      const row = await tickets
        .where('person', '=', person.id)
        .where('request_key', '=', key)
        .executeTakeFirst();
      return row && toTicket(row);
    },

    async addComment(person, { ticketId, text, key }) {
      const author = person.name ?? person.username ?? person.id;
      // The update applies only to the list that was read, so comments that race are all kept.
      for (;;) {
        const row = await findRow(ticketId);
        if (!row) throw new Error('The ticket to comment on is gone.');
        const { comments } = toTicket(row);
        if (comments.some((comment) => comment.key === key)) return;
        const at = new Date().toISOString();
        const { numUpdatedRows } = await db
          .updateTable('tickets')
          .set({
            comments: JSON.stringify([...comments, { at, author, text, key }]),
            updated_at: at,
          })
          .where('number', '=', row.number)
          .where('comments', '=', row.comments)
          .executeTakeFirst();
        if (numUpdatedRows > 0) return;
      }
    },

    async hasComment(_person, { ticketId, key }) {
      const ticket = await find(ticketId);
      return ticket?.comments.some((comment) => comment.key === key) ?? false;
    },
  };
}

/** Takes the next number, trying again when another replica took it first. */
export async function insertTicket(db: Kysely<Tables>, row: Omit<Row, 'number'>): Promise<Ticket> {
  const next = db
    .selectFrom('tickets')
    .select((eb) =>
      eb(eb.fn.coalesce(eb.fn.max('number'), eb.lit(FIRST_NUMBER - 1)), '+', 1).as('n'),
    );
  for (;;) {
    await db
      .insertInto('tickets')
      .values({ ...row, number: next })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const stored = await db
      .selectFrom('tickets')
      .selectAll()
      .where('request_key', '=', row.request_key)
      .executeTakeFirst();
    if (stored) return toTicket(stored);
  }
}

function toTicket(row: Row): Ticket {
  const { title, description, priority, status, created_at, updated_at } = row;
  return {
    id: `IT-${row.number}`,
    title,
    description,
    priority,
    status,
    assignee: row.assignee ?? undefined,
    comments: JSON.parse(row.comments) as Comment[],
    created_at,
    updated_at,
  };
}
