import { join } from 'node:path';
import { Kysely, type Migration, Migrator } from 'kysely';
import { ConfigError, messageOf } from './config.ts';
import type { ServiceContext } from './service.ts';
import { sqliteDialect } from './sqlite.ts';

/** What `openDatabase` needs of a service's context. */
export interface DatabaseOwner extends Pick<ServiceContext, 'name' | 'onStop'> {
  config: Pick<ServiceContext['config'], 'KB_DATA_DIR'>;
}

/**
 * Opens a service's own database, brings its schema up to date, and closes it when the service
 * stops. Migrations run in the order of their names, and a released one is never edited.
 * Store booleans as 0 and 1: libsql binds none.
 */
export async function openDatabase<Tables>(
  { name, config, onStop }: DatabaseOwner,
  migrations: Record<string, Migration>,
): Promise<Kysely<Tables>> {
  const path = join(config.KB_DATA_DIR, `${name}.db`);
  try {
    const db = new Kysely<Tables>({ dialect: sqliteDialect(path) });
    onStop(() => db.destroy());
    const provider = { getMigrations: () => Promise.resolve(migrations) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error !== undefined) throw new Error(messageOf(error));
    return db;
  } catch (cause) {
    throw new ConfigError(
      `Cannot open the database ${path}: ${messageOf(cause)}. Check KB_DATA_DIR, and that no newer release wrote it.`,
      { cause },
    );
  }
}
