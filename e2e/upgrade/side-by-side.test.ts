import { openDatabase } from '@kb/runtime/database';
import { emptyStore, runSql } from '@kb/testkit';
import { expect, it } from 'vitest';

const COLUMNS = Array.from({ length: 20 }, (_, at) => `column_${at}`);

it("opens a service's database while another's migration drops columns", async (context) => {
  const config = await emptyStore(context, 'PostgreSQL');
  const url = config.DATABASE_URL!;
  await runSql(url, 'create schema neighbour; create table neighbour.items (id text)');
  const opened = new AbortController();
  const alter = (change: (column: string) => string) =>
    runSql(url, `alter table neighbour.items ${COLUMNS.map(change).join()}`);
  const migrating = (async () => {
    // PostgreSQL counts dropped columns towards its limit of 1,600.
    for (let round = 0; round < 70 && !opened.signal.aborted; round++) {
      await alter((column) => `add ${column} text`);
      await alter((column) => `drop ${column}`);
    }
  })();

  const opening = (async () => {
    for (let count = 0; count < 30; count++)
      await (await openDatabase({ name: `service-${count}`, config, onStop() {} }, {})).destroy();
  })();
  await Promise.allSettled([opening.finally(() => opened.abort()), migrating]);
  await expect(opening).resolves.toBeUndefined();
  await migrating;
});
