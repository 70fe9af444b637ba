import { AUDIT_DATABASE, auditMigrations, grantAppendOnly } from '@kb/audit-log';
import { type Environment, messageOf } from '@kb/runtime';
import { openDatabase } from '@kb/runtime/database';
import { type Kysely, sql } from 'kysely';

/** KB_ROLE_KB_SERVER holds the URL with which kb-server connects, and so on by name. */
export const ROLE_PREFIX = 'KB_ROLE_';

export interface Role {
  schema: string;
  name: string;
  password: string;
}

export function rolesIn(env: Environment): Role[] {
  return Object.entries(env)
    .filter(([variable]) => variable.startsWith(ROLE_PREFIX))
    .map(([variable, value = '']) => {
      const url = URL.parse(value);
      if (!url?.username || !url.password)
        throw new Error(`${variable} must be a postgres:// URL with a user and a password.`);
      return {
        schema: variable.slice(ROLE_PREFIX.length).toLowerCase(),
        name: decodeURIComponent(url.username),
        password: decodeURIComponent(url.password),
      };
    });
}

/**
 * Runs `work` in one transaction as the database's administrator, who owns the audit log. That
 * log's migrations run first, since no service may run them.
 */
export async function asAdministrator<T>(
  url: string,
  work: (db: Kysely<unknown>) => Promise<T>,
): Promise<T> {
  let close = (): unknown => undefined;
  const owner = {
    name: AUDIT_DATABASE,
    config: { KB_DATA_DIR: '', DATABASE_URL: url },
    onStop: (cleanUp: () => unknown): void => void (close = cleanUp),
  };
  try {
    const db = await openDatabase<unknown>(owner, auditMigrations);
    return await db.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(hashtext('administrator'))`.execute(transaction);
      return work(transaction);
    });
  } finally {
    await close();
  }
}

/** Gives each role its own schema and no other, and the audit role the right to read and append. */
export function provisionRoles(adminUrl: string, roles: Role[]): Promise<void> {
  const shared = roles.find(
    ({ name }, index) =>
      name === new URL(adminUrl).username || roles.findIndex((role) => role.name === name) < index,
  );
  if (shared) throw new Error(`${shared.name} is named twice. Each service needs its own role.`);

  return asAdministrator(adminUrl, async (db) => {
    await sql`create extension if not exists vector schema public`
      .execute(db)
      .catch((cause: unknown) => {
        throw new Error(
          `Cannot switch on pgvector: ${messageOf(cause)}. Have a superuser run "create extension vector" in this database.`,
          { cause },
        );
      });
    for (const role of roles) {
      await ensureRole(db, role);
      if (role.schema === AUDIT_DATABASE) await grantAppendOnly(db, role.name);
      else await handOverSchema(db, role);
    }
  });
}

async function ensureRole(db: Kysely<unknown>, { name, password }: Role): Promise<void> {
  const { rows } = await sql`select 1 from pg_roles where rolname = ${name}`.execute(db);
  if (rows.length === 0) await sql`create role ${sql.id(name)}`.execute(db);
  await sql`alter role ${sql.id(name)} login password ${sql.lit(password)}`.execute(db);
}

/** Tables may be there already: restored, or made while every service shared one role. */
async function handOverSchema(db: Kysely<unknown>, { schema, name }: Role): Promise<void> {
  // A hosted database's administrator is no superuser, and may give only to a role that it is in.
  await sql`grant ${sql.id(name)} to current_user`.execute(db);
  await sql`create schema if not exists ${sql.id(schema)}`.execute(db);
  await sql`alter schema ${sql.id(schema)} owner to ${sql.id(name)}`.execute(db);
  const { rows } = await sql<{ tablename: string }>`
    select tablename from pg_tables where schemaname = ${schema} and tableowner <> ${name}`.execute(
    db,
  );
  for (const { tablename } of rows)
    await sql`alter table ${sql.id(schema, tablename)} owner to ${sql.id(name)}`.execute(db);
}
