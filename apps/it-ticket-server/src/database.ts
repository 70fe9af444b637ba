import type { Migration } from 'kysely';
import type { Priority, Status } from './domain/ticket-system.ts';

/** Times are ISO 8601 in UTC, so that they sort as text. */
export interface Tables {
  /** The ledger: one row for each request to file a ticket or add a comment, whatever system holds the ticket. */
  requests: {
    request_key: string;
    /** Such as `redmine`, or `redmine:comments` for a comment. */
    system: string;
    person: string;
    /** JSON of a `Person`, as they were when they asked. */
    requester: string;
    content_hash: string;
    claimed_at: string;
    /** Until then, whoever claimed the request may still be waiting for the system's answer. */
    busy_until: string;
    ticket_id: string | null;
    /** The department that the author shared the ticket with. Null keeps it private. */
    shared_with: string | null;
    /** Counts up for each person. It is unique, so of two replicas that both saw room, one adds a row. */
    sequence: number | null;
    /** For a comment: the number of the ticket's latest one when this was claimed. */
    last_comment: number | null;
  };
  /** The built-in ticket system. */
  tickets: {
    number: number;
    request_key: string;
    person: string;
    title: string;
    description: string;
    priority: Priority;
    status: Status;
    assignee: string | null;
    /** JSON of `Comment[]`. */
    comments: string;
    created_at: string;
    updated_at: string;
  };
}

export const migrations: Record<string, Migration> = {
  '001-requests-and-tickets': {
    async up({ schema }) {
      await schema
        .createTable('requests')
        .addColumn('request_key', 'text', (column) => column.primaryKey())
        .addColumn('system', 'text', (column) => column.notNull())
        .addColumn('person', 'text', (column) => column.notNull())
        .addColumn('requester', 'text', (column) => column.notNull())
        .addColumn('content_hash', 'text', (column) => column.notNull())
        .addColumn('claimed_at', 'text', (column) => column.notNull())
        .addColumn('busy_until', 'text', (column) => column.notNull())
        .addColumn('ticket_id', 'text')
        .execute();
      await schema
        .createIndex('requests_by_content')
        .on('requests')
        .columns(['person', 'content_hash'])
        .execute();
      await schema.createIndex('requests_by_ticket').on('requests').column('ticket_id').execute();

      await schema
        .createTable('tickets')
        .addColumn('number', 'integer', (column) => column.primaryKey())
        .addColumn('request_key', 'text', (column) => column.notNull().unique())
        .addColumn('person', 'text', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('description', 'text', (column) => column.notNull())
        .addColumn('priority', 'text', (column) => column.notNull())
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('assignee', 'text')
        .addColumn('comments', 'text', (column) => column.notNull())
        .addColumn('created_at', 'text', (column) => column.notNull())
        .addColumn('updated_at', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createIndex('tickets_by_person')
        .on('tickets')
        .columns(['person', 'created_at'])
        .execute();
    },
  },

  // Nobody was asked about the tickets that are already stored, so they all start out private.
  '002-sharing-and-sequence': {
    async up({ schema }) {
      await schema.alterTable('requests').addColumn('shared_with', 'text').execute();
      await schema.alterTable('requests').addColumn('sequence', 'integer').execute();
      await schema
        .createIndex('requests_in_sequence')
        .unique()
        .on('requests')
        .columns(['system', 'person', 'sequence'])
        .execute();
    },
  },

  '003-comments': {
    async up({ schema }) {
      await schema.alterTable('requests').addColumn('last_comment', 'integer').execute();
    },
  },
};
