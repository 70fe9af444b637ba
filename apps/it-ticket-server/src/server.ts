import { openDatabase } from '@kb/runtime/database';
import { defineServer } from '@kb/server-kit';
import { z } from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { builtInTickets } from './adapters/built-in.ts';
import { loadSampleTickets } from './adapters/sample-tickets.ts';
import { migrations, type Tables } from './database.ts';
import { createLedger } from './domain/ledger.ts';
import { triageTicket } from './prompts/triage-ticket.ts';
import { createTicket } from './tools/create-ticket.ts';
import { getTicket } from './tools/get-ticket.ts';
import { listMyTickets } from './tools/list-my-tickets.ts';

export const itTicketServer = defineServer({
  name: 'it-ticket-server',
  version: manifest.version,
  summary: "the caller's IT tickets: list, read and file them",
  sensitivity: 'normal',
  settings: {
    TICKETS_SHARED_WITH: z
      .enum(['department', 'nobody'])
      .default('department')
      .describe('Who else may read a ticket that was filed here: department or nobody.'),
    TICKETS_SAMPLE_FILE: z
      .string()
      .optional()
      .describe('YAML file of tickets that the built-in system starts with.'),
  },
  async open(context) {
    const { config, log } = context;
    const db = await openDatabase<Tables>(context, migrations);
    const system = builtInTickets(db);
    const ledger = createLedger(db, 'built-in');
    if (config.TICKETS_SAMPLE_FILE) await loadSampleTickets(config.TICKETS_SAMPLE_FILE, db, ledger);
    return { deps: { system, ledger, log, sharedWith: config.TICKETS_SHARED_WITH } };
  },
  tools: [listMyTickets, getTicket, createTicket],
  prompts: [triageTicket],
});
