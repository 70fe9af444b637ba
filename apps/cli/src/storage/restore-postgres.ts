import { basename, join } from 'node:path';
import { AUDIT_DATABASE } from '@kb/audit-log';
import { messageOf } from '@kb/runtime';
import { schemaOf } from '@kb/runtime/database';
import { type Kysely, sql } from 'kysely';
import Database from 'libsql';
import { z } from 'zod';
import type { Backup } from './backup-folder.ts';
import { asAdministrator } from './provision.ts';

/** Search indexes differ by store, and their server builds them again. So do all virtual tables. */
const DERIVED = ['kb-server passage_vectors'];
const AUDIT_TABLE = 'audit_records';
const BATCH_CHARACTERS = 2_000_000;

const definitions = z.array(z.object({ type: z.string(), owner: z.string(), sql: z.string() }));

/** Moves every database of a backup into PostgreSQL in one transaction. Gives the rows of each. */
export function restoreIntoPostgres(
  url: string,
  { folder, databases }: Backup,
  replace: boolean,
): Promise<Record<string, number>> {
  const names = databases.map((file) => basename(file, '.db'));
  return asAdministrator(url, async (db) => {
    await requireStopped(db, names);
    const rows: Record<string, number> = {};
    for (const name of names) {
      if (!replace && (await holdsData(db, name))) {
        throw new Error(
          `PostgreSQL already holds data of ${name}. Nothing was changed. To delete it and restore, add --replace.`,
        );
      }
      const source = new Database(join(folder, `${name}.db`));
      try {
        rows[name] = await (name === AUDIT_DATABASE ? moveAudit : moveDatabase)(source, db, name);
      } catch (cause) {
        throw new Error(`Cannot move ${name}: ${messageOf(cause)}. Nothing was changed.`, {
          cause,
        });
      } finally {
        source.close();
      }
    }
    return rows;
  });
}

async function requireStopped(db: Kysely<unknown>, names: string[]): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select distinct application_name as name from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()
      and application_name = any(${names}) order by name`.execute(db);
  if (rows.length > 0)
    throw new Error(
      `Stop the services first. Connected now: ${rows.map(({ name }) => name).join(', ')}.`,
    );
}

async function holdsData(db: Kysely<unknown>, name: string): Promise<boolean> {
  const query =
    name === AUDIT_DATABASE
      ? sql`select 1 from ${sql.id(AUDIT_DATABASE, AUDIT_TABLE)} limit 1`
      : sql`select 1 from pg_tables where schemaname = ${schemaOf(name)}`;
  return (await query.execute(db)).rows.length > 0;
}

/** Its table is there already, with the guards and grants that only PostgreSQL has. */
async function moveAudit(source: Database.Database, db: Kysely<unknown>): Promise<number> {
  await sql`truncate ${sql.id(AUDIT_DATABASE, AUDIT_TABLE)}`.execute(db);
  return copyRows(source, db, AUDIT_DATABASE, AUDIT_TABLE);
}

/**
 * A service's migrations are the same statements on both stores, and SQLite keeps their text. So
 * the backup's own definitions make the tables, and a service migrates an older backup as it starts.
 */
async function moveDatabase(
  source: Database.Database,
  db: Kysely<unknown>,
  name: string,
): Promise<number> {
  const schema = schemaOf(name);
  const { rows: owners } = await sql<{ role: string }>`
    select pg_get_userbyid(nspowner) as role from pg_namespace where nspname = ${schema}`.execute(
    db,
  );
  const role = owners[0] ? sql.id(owners[0].role) : sql`current_user`;
  await sql`drop schema if exists ${sql.id(schema)} cascade`.execute(db);
  await sql`create schema ${sql.id(schema)} authorization ${role}`.execute(db);
  if (owners[0]) await sql`set local role ${role}`.execute(db);
  await sql`set local search_path = ${sql.id(schema)}`.execute(db);

  const listing = source.prepare(`
    select type, tbl_name as owner, sql from sqlite_schema
    where sql is not null and tbl_name not glob 'sqlite_*'
      and tbl_name in (select name from pragma_table_list where type = 'table')
    order by type <> 'table', rowid`);
  let rows = 0;
  for (const { type, owner, sql: statement } of definitions.parse(listing.all())) {
    if (DERIVED.includes(`${name} ${owner}`)) continue;
    await sql.raw(statement).execute(db);
    if (type === 'table') rows += await copyRows(source, db, schema, owner);
  }
  await sql`reset role`.execute(db);
  return rows;
}

async function copyRows(
  source: Database.Database,
  db: Kysely<unknown>,
  schema: string,
  name: string,
): Promise<number> {
  const table = sql.id(schema, name);
  let [batch, size, copied] = [[] as string[], 0, 0];
  async function flush(): Promise<void> {
    const { numAffectedRows } = await sql`insert into ${table}
      select * from json_populate_recordset(null::${table}, ${`[${batch.join(',')}]`})`.execute(db);
    [batch, size, copied] = [[], 0, copied + Number(numAffectedRows)];
  }

  for (const row of source.prepare(sql`select * from ${sql.id(name)}`.compile(db).sql).iterate()) {
    const json = JSON.stringify(row);
    batch.push(json);
    size += json.length;
    if (size > BATCH_CHARACTERS) await flush();
  }
  await flush();
  return copied;
}
