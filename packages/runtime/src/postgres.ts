import { type Dialect, type Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';

/** Our bigint columns hold times and counts, which a number represents exactly. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** The schema that holds a database's tables, so that services may share one PostgreSQL database. */
export function schemaOf(name: string): string {
  return name.replaceAll('-', '_');
}

export function postgresDialect(url: string, name: string, durable: boolean): Dialect {
  // The driver would take `options` in the address in place of ours, and not beside them.
  const address = URL.parse(url);
  const given = address?.searchParams.get('options') ?? '';
  address?.searchParams.delete('options');
  const pool = new pg.Pool({
    connectionString: given ? address?.href : url,
    application_name: name,
    options:
      `${given} -c search_path=${schemaOf(name)},public -c synchronous_commit=${durable ? 'on' : 'off'}`.trim(),
    connectionTimeoutMillis: 5000,
    query_timeout: 60_000,
    keepAlive: true,
    types,
  });
  // A restart of the server breaks connections, idle or lent. The query that meets one fails, and
  // the pool replaces it; with no listener, the process would end instead.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

/** Creates the schema unless it is there, as it is for a role that may not create one. */
export function ensureSchema<Tables>(db: Kysely<Tables>, schema: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext(${schema}))`.execute(transaction);
    const { rows } = await sql`select 1 from pg_namespace where nspname = ${schema}`.execute(
      transaction,
    );
    if (rows.length === 0) await transaction.schema.createSchema(schema).execute();
  });
}
