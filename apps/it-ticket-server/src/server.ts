import type { CheckContext } from '@kb/runtime';
import { checkDatabase, openDatabase } from '@kb/runtime/database';
import { checkAtStart, defineServer } from '@kb/server-kit';
import manifest from '../package.json' with { type: 'json' };
import { builtInTickets } from './adapters/built-in.ts';
import { jiraTickets } from './adapters/jira.ts';
import { redmineTickets } from './adapters/redmine.ts';
import { loadSampleTickets } from './adapters/sample-tickets.ts';
import { migrations, type Tables } from './database.ts';
import { createCommentLedger, createLedger } from './domain/ledger.ts';
import type { RemoteTicketSystem } from './domain/ticket-system.ts';
import { triageTicket } from './prompts/triage-ticket.ts';
import { restorePlan } from './restore.ts';
import { settings } from './settings.ts';
import { commentOnTicket } from './tools/comment-on-ticket.ts';
import { createTicket } from './tools/create-ticket.ts';
import { getTicket } from './tools/get-ticket.ts';
import { listMyTickets } from './tools/list-my-tickets.ts';

/** To connect another ticket system, add its settings and one line here. */
function connectRemote(context: CheckContext<typeof settings>): RemoteTicketSystem | undefined {
  const adapters = { 'built-in': undefined, redmine: redmineTickets, jira: jiraTickets };
  return adapters[context.config.TICKETS_SYSTEM]?.(context);
}

export const itTicketServer = defineServer({
  name: 'it-ticket-server',
  version: manifest.version,
  summary: "the caller's IT tickets: list, read, file and comment on them",
  sensitivity: 'normal',
  settings,
  async open(context) {
    const { config, log } = context;
    const db = await openDatabase<Tables>(context, migrations);
    const ledger = createLedger(db, config.TICKETS_SYSTEM, config.TICKETS_MAX_PER_PERSON);
    const commentLedger = createCommentLedger(
      db,
      config.TICKETS_SYSTEM,
      config.TICKETS_MAX_PER_PERSON,
    );
    const remote = connectRemote(context);
    const system = remote ?? builtInTickets(db);

    if (!remote && config.TICKETS_SAMPLE_FILE) {
      await loadSampleTickets(config.TICKETS_SAMPLE_FILE, db);
    }
    if (remote) checkAtStart(context, config.TICKETS_SYSTEM, remote.check);
    const allowsSharing = config.TICKETS_SHARED_WITH === 'department';
    return {
      deps: { system, ledger, commentLedger, log, itGroup: config.TICKETS_IT_GROUP, allowsSharing },
    };
  },
  checks: (context) => ({
    database: checkDatabase(context, migrations),
    [context.config.TICKETS_SYSTEM]: connectRemote(context)?.check,
  }),
  restore: restorePlan,
  tools: [listMyTickets, getTicket, createTicket, commentOnTicket],
  prompts: [triageTicket],
});
