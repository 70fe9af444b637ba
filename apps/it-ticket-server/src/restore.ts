import type { RestorePlan } from '@kb/runtime/restore';

const LOST = 'from replaced where number > (select coalesce(max(number), 0) from tickets)';

export const restorePlan: RestorePlan = {
  rules: [
    {
      says: 'These tickets were filed after the backup and are gone. Their numbers are not used again',
      reads: {
        needs: 'tickets',
        sql: 'select number, created_at from tickets',
        columns: { number: 'bigint', created_at: 'text' },
        otherwise:
          'Tickets filed since the backup are unknown here: a built-in number may be given out again, and a repeated request may be filed twice.',
      },
      lists: { needs: 'tickets', sql: `select 'IT-' || number as name ${LOST}` },
      steps: [
        {
          // The next number follows the highest, so a closed ticket of nobody's holds that place.
          // Otherwise a number in someone's mail or in the audit log would come to mean another ticket.
          needs: 'tickets',
          sql: `insert into tickets (number, request_key, person, title, description, priority,
              status, comments, created_at, updated_at)
            select number, 'lost:' || number, '', 'Lost in a restore',
              'This ticket was filed after the backup that was restored.', 'P2',
              'closed', '[]', created_at, created_at
            ${LOST} order by number desc limit 1`,
        },
      ],
    },
    {
      says: 'These tickets were commented on after the backup, and those comments are gone',
      reads: {
        needs: 'requests',
        sql: `select request_key, ticket_id from requests
          where system = 'built-in:comments' and ticket_id is not null`,
        columns: { request_key: 'text', ticket_id: 'text' },
      },
      lists: {
        needs: 'requests',
        sql: `select ticket_id as name from replaced
          where request_key not in (select request_key from requests) group by ticket_id`,
      },
    },
    {
      // Redmine and Jira still hold their tickets. Without the ledger, a retry would file a second, or
      // add a comment again.
      says: 'These tickets were filed or commented on in your ticket system after the backup, and a repeat still adds nothing',
      reads: {
        needs: 'requests',
        sql: `select request_key, system, person, requester, content_hash, claimed_at, busy_until,
          ticket_id from requests where system not like 'built-in%'`,
        columns: {
          request_key: 'text',
          system: 'text',
          person: 'text',
          requester: 'text',
          content_hash: 'text',
          claimed_at: 'text',
          busy_until: 'text',
          ticket_id: 'text',
        },
      },
      lists: {
        needs: 'requests',
        sql: `select ticket_id as name from replaced where ticket_id is not null
          and request_key not in (select request_key from requests) group by ticket_id`,
      },
      steps: [
        {
          needs: 'requests',
          sql: `insert into requests (request_key, system, person, requester, content_hash,
              claimed_at, busy_until, ticket_id)
            select * from replaced where request_key not in (select request_key from requests)`,
        },
      ],
    },
  ],
};
