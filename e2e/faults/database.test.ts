import { requireOrSkip } from '@kb/testkit';
import { expect, it } from 'vitest';
import { startCompany } from '../load/company.ts';
import { startOwnPostgres } from '../stack/postgres.ts';
import { failedWith, prepareDrill } from './drill.ts';

it(
  'loses nothing when PostgreSQL crashes under load and during a sync, and needs no restart',
  { timeout: 240_000 },
  async (context) => {
    const bin = requireOrSkip(
      context,
      process.env.KB_TEST_POSTGRES_BIN,
      "needs the folder of PostgreSQL's programs, with pgvector, at KB_TEST_POSTGRES_BIN",
    );
    const postgres = await startOwnPostgres(bin);
    context.onTestFinished(postgres.remove);
    const company = await startCompany(
      { people: 20, documents: 50 },
      { DATABASE_URL: postgres.url },
    );
    context.onTestFinished(company.stack.stop);
    const drill = await prepareDrill(company);

    await drill.survive(async (watch) => {
      company.addDocuments(200);
      await company.midSync();
      postgres.crash();
      try {
        await watch('clear refusals', failedWith(/_unavailable$/), 10);
        expect((await fetch(`${company.stack.origin}/ready`)).status).toBe(503);
      } finally {
        postgres.start();
      }
      await company.indexed();
    });
  },
);
