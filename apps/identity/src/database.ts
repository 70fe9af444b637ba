import { type Kysely, type Migration, sql } from 'kysely';

interface SigningKeyRow {
  /** Counts up from 1. Replicas that both try to make the next key collide on it. */
  generation: number;
  public_jwk: string;
  sealed_private_jwk: string;
  signs_from: number;
}

interface PersonRow {
  id: string;
  profile: string;
  /** The provider's refresh token, with which the account is checked again. */
  sealed_upstream: string | null;
  checked_at: number;
  /** Until when one replica alone may spend that refresh token. */
  checking_until: number;
}

export interface BlockRow {
  account_id: string;
  blocked_at: number;
  blocked_by: string;
  reason: string;
}

/** Anything that oidc-provider stores: clients, sessions, grants, codes and refresh tokens. */
interface OAuthRow {
  model: string;
  id_hash: string;
  sealed_payload: string;
  grant_id: string | null;
  session_uid: string | null;
  account_id: string | null;
  consumed_at: number | null;
  expires_at: number | null;
  /** Whose quota it counts against. Null for a client that was in use before there were quotas. */
  holder: string | null;
  /** For a grant, the hash of its client's id. */
  client_hash: string | null;
  /** In milliseconds, since it orders writes. Past a quota, the least recently used go. */
  used_at: number;
  /** What the clock said when `expires_at` was set. */
  written_at: number;
}

export interface ApprovalRow {
  id: string;
  /** Unique while the approval is in force, so that every call of one operation finds this row. */
  operation_key: string | null;
  person: string;
  person_name: string;
  client_id: string;
  server: string;
  tool: string;
  title: string;
  /** JSON: the tool's labels as they were pinned when it was asked for. Null if it has none. */
  display: string | null;
  /** Empty once the request has been used, been declined or lapsed. */
  sealed_arguments: string;
  approver_group: string | null;
  status: 'pending' | 'approved' | 'declined';
  decided_by: string | null;
  created_at: number;
  expires_at: number;
}

/** A decision that the gateway has yet to put into the audit log. */
interface DecisionRow {
  id: string;
  body: string;
  /** Until when one gateway replica alone may record it. */
  claimed_until: number;
}

export interface Tables {
  signing_keys: SigningKeyRow;
  people: PersonRow;
  blocks: BlockRow;
  oauth_records: OAuthRow;
  approvals: ApprovalRow;
  decision_outbox: DecisionRow;
}

export type Database = Kysely<Tables>;

export const migrations: Record<string, Migration> = {
  '001-start': {
    async up({ schema }) {
      await schema
        .createTable('signing_keys')
        .addColumn('generation', 'integer', (column) => column.primaryKey())
        .addColumn('public_jwk', 'text', (column) => column.notNull())
        .addColumn('sealed_private_jwk', 'text', (column) => column.notNull())
        .addColumn('signs_from', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('people')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('profile', 'text', (column) => column.notNull())
        .addColumn('sealed_upstream', 'text')
        .addColumn('checked_at', 'bigint', (column) => column.notNull())
        .addColumn('checking_until', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('blocks')
        .addColumn('account_id', 'text', (column) => column.primaryKey())
        .addColumn('blocked_at', 'bigint', (column) => column.notNull())
        .addColumn('blocked_by', 'text', (column) => column.notNull())
        .addColumn('reason', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('oauth_records')
        .addColumn('model', 'text', (column) => column.notNull())
        .addColumn('id_hash', 'text', (column) => column.notNull())
        .addColumn('sealed_payload', 'text', (column) => column.notNull())
        .addColumn('grant_id', 'text')
        .addColumn('session_uid', 'text')
        .addColumn('account_id', 'text')
        .addColumn('consumed_at', 'bigint')
        .addColumn('expires_at', 'bigint')
        .addPrimaryKeyConstraint('oauth_records_key', ['model', 'id_hash'])
        .execute();
      for (const column of ['grant_id', 'session_uid', 'account_id', 'expires_at']) {
        const index = schema.createIndex(`oauth_records_by_${column}`);
        await index.on('oauth_records').column(column).execute();
      }
      await schema
        .createTable('approvals')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('operation_key', 'text', (column) => column.unique())
        .addColumn('person', 'text', (column) => column.notNull())
        .addColumn('person_name', 'text', (column) => column.notNull())
        .addColumn('client_id', 'text', (column) => column.notNull())
        .addColumn('server', 'text', (column) => column.notNull())
        .addColumn('tool', 'text', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('sealed_arguments', 'text', (column) => column.notNull())
        .addColumn('approver_group', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('decided_by', 'text')
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .addColumn('expires_at', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
  '002-quotas': {
    async up(db) {
      const records = db.schema.alterTable('oauth_records');
      await records.addColumn('holder', 'text').execute();
      await records.addColumn('client_hash', 'text').execute();
      for (const name of ['used_at', 'written_at']) {
        await records
          .addColumn(name, 'bigint', (column) => column.notNull().defaultTo(0))
          .execute();
      }
      await sql`
        update oauth_records
        set holder = case when model = 'RefreshToken' then grant_id else coalesce(account_id, '') end
        where expires_at is not null`.execute(db);

      for (const [name, table, columns] of [
        ['oauth_records_by_holder', 'oauth_records', ['model', 'holder', 'used_at']],
        ['oauth_records_by_client', 'oauth_records', ['client_hash']],
        ['oauth_records_by_written_at', 'oauth_records', ['written_at']],
        ['approvals_by_person', 'approvals', ['person']],
      ] as const) {
        await db.schema
          .createIndex(name)
          .on(table)
          .columns([...columns])
          .execute();
      }
    },
  },
  '003-approval-labels': {
    async up({ schema }) {
      await schema.alterTable('approvals').addColumn('display', 'text').execute();
    },
  },
  '004-decision-outbox': {
    async up({ schema }) {
      await schema
        .createTable('decision_outbox')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('body', 'text', (column) => column.notNull())
        .addColumn('claimed_until', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
};
