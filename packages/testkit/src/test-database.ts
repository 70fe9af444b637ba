import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { TestContext } from 'vitest';
import { requireOrSkip } from './requirements.ts';
import { scratchFolder } from './scratch.ts';

export const stores = ['SQLite', 'PostgreSQL'] as const;

/** The settings that give a service an empty database. Replicas share one by sharing these. */
export async function emptyStore(
  context: TestContext,
  store: (typeof stores)[number],
): Promise<{ KB_DATA_DIR: string; DATABASE_URL?: string }> {
  const KB_DATA_DIR = scratchFolder();
  if (store === 'SQLite') return { KB_DATA_DIR };

  server ??= findServer();
  const serverUrl = requireOrSkip(
    context,
    await server,
    'needs Docker, or PostgreSQL with pgvector at KB_TEST_POSTGRES_URL',
  );
  const name = `kb_test_${randomUUID().replaceAll('-', '')}`;
  await runSql(serverUrl, `create database ${name}`);
  // Hooks run last to first, so this one comes after the test has stopped its services.
  context.onTestFinished(async () => {
    await runSql(serverUrl, `drop database ${name} with (force)`);
  });
  return { KB_DATA_DIR, DATABASE_URL: Object.assign(new URL(serverUrl), { pathname: name }).href };
}

/** Runs one statement on a connection of its own, and gives the rows. */
export async function runSql(connectionString: string, statement: string): Promise<unknown[]> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  const { rows } = await client.query<object>(statement).finally(() => client.end());
  return rows;
}

let server: Promise<string | undefined> | undefined;

/** Testcontainers removes the container when the run ends. */
async function findServer(): Promise<string | undefined> {
  if (process.env.KB_TEST_POSTGRES_URL) return process.env.KB_TEST_POSTGRES_URL;
  if (spawnSync('docker', ['info']).status !== 0) return undefined;
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  return (await new PostgreSqlContainer('pgvector/pgvector:pg17').start()).getConnectionUri();
}
