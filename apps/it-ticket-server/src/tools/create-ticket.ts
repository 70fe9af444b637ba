import { stripInvisible } from '@kb/auth-audit';
import { type CallContext, defineTool } from '@kb/server-kit';
import { z } from 'zod';
import type { Desk } from '../domain/desk.ts';
import { fileOnce } from '../domain/file-once.ts';
import { priorities } from '../domain/ticket-system.ts';
import { MAX_DESCRIPTION, quoted, renderSummary, summaryView } from './ticket-view.ts';

// What a person cannot see in a preview must not reach the help desk.
const visibleText = z.string().overwrite(stripInvisible).trim();

export const createTicket = defineTool({
  name: 'create_ticket',
  title: 'File an IT ticket',
  description:
    "Files an IT ticket in the signed-in person's name. By default it only previews: show them the preview, and call again with dry_run false once they agree. Use it when the knowledge base has no fix. Repeating a call is safe: the same content within 24 hours, or the same idempotency_key, gives the first ticket back as a duplicate. Never put a password in a ticket.",
  effect: 'write',
  idempotent: true,
  scope: 'tickets:write',
  deadlineMs: 15_000,
  input: z.object({
    title: visibleText
      .overwrite((title) => title.replace(/\s+/g, ' '))
      .min(1)
      .max(200)
      .describe('The problem in one line.'),
    description: visibleText
      .min(1)
      .max(MAX_DESCRIPTION)
      .describe('The symptom, who it affects, and what has been tried.'),
    priority: z
      .enum(priorities)
      .default('P2')
      .describe('P0: many people cannot work. P1: one person cannot work. P2: anything else.'),
    dry_run: z.boolean().default(true).describe('true previews; false files the ticket.'),
    idempotency_key: z
      .string()
      .min(1)
      .max(128)
      .optional()
      .describe('Keep it for a retry. A new key files a new ticket, even with the same content.'),
  }),
  output: z.object({
    status: z.enum(['preview', 'created', 'duplicate', 'unknown']),
    draft: z
      .object({ title: z.string(), description: z.string(), priority: z.enum(priorities) })
      .optional()
      .describe('In a preview, exactly what would be filed.'),
    ticket: summaryView.optional(),
  }),

  run({ dry_run, idempotency_key, ...draft }, { caller, deps, signal }: CallContext<Desk>) {
    if (dry_run) return { status: 'preview' as const, draft };
    return fileOnce(deps, { person: caller, draft, idempotencyKey: idempotency_key, signal });
  },

  touched: ({ ticket }) => ({ tickets: ticket ? [ticket.id] : [] }),

  render({ status, draft, ticket }) {
    if (draft) {
      return [
        'Preview only: nothing has been filed.',
        quoted(`${draft.title} (${draft.priority})\n\n${draft.description}`),
        'If the person agrees, call again with the same arguments and dry_run false.',
      ].join('\n\n');
    }
    if (!ticket) {
      return 'Outcome unknown: the ticket system did not confirm, so the ticket may or may not exist. Repeat this exact call in a minute: it looks the ticket up and never files a second. If it is still unknown after ten minutes, and not in list_my_tickets, file it with a new idempotency_key.';
    }
    return `${status === 'created' ? 'Filed' : 'Nothing new was filed. This is already'} ${renderSummary(ticket)}`;
  },
});
