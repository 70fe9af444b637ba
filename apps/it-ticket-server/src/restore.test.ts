import { openDatabase } from '@kb/runtime/database';
import { emptyStore, stores } from '@kb/testkit';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { migrations, type Tables } from './database.ts';
import { createCommentLedger } from './domain/ledger.ts';
import { restorePlan } from './restore.ts';

const person = { id: 'engineer' };
const comments = { 'built-in': 'IT-1003', jira: 'HELP-7' };

it.for(stores)(
  'names the comments that a restore loses, and remembers those that it cannot undo, on %s',
  async (store, context) => {
    const config = await emptyStore(context, store);
    const owner = { name: 'tickets', config, onStop: context.onTestFinished };
    const db = await openDatabase<Tables>(owner as never, migrations);
    const run = async (statement: string) => (await sql.raw(statement).execute(db)).rows;
    const claim = (system: keyof typeof comments) =>
      createCommentLedger(db, system).claim(person, { ticketId: comments[system], text: 'Hi' });
    for (const system of ['built-in', 'jira'] as const) {
      const { entry } = await claim(system);
      await createCommentLedger(db, system).recordTicket(entry, comments[system]);
    }

    // Emptying the ledger stands for going back to a backup from before the comments.
    const rules = restorePlan.rules!.filter(({ reads }) => reads?.needs === 'requests');
    for (const [n, { reads }] of rules.entries())
      await run(`create table read${n} as ${reads!.sql}`);
    await run('delete from requests');
    const named = [];
    for (const [n, { lists, steps = [] }] of rules.entries()) {
      await run(`alter table read${n} rename to replaced`);
      named.push(await run(lists!.sql));
      for (const step of steps) await run(step.sql);
      await run('drop table replaced');
    }

    expect(named).toEqual([[{ name: 'IT-1003' }], [{ name: 'HELP-7' }]]);
    expect(await claim('built-in')).toMatchObject({ result: 'won' });
    expect(await claim('jira')).toMatchObject({ result: 'repeat', entry: { ticket_id: 'HELP-7' } });
  },
);
