import { stripInvisible } from '@kb/auth-audit';
import { untrusted } from '@kb/server-kit';
import { z } from 'zod';
import type { ReadableTicket } from '../domain/read-ticket.ts';
import { priorities, statuses } from '../domain/ticket-system.ts';

/** With these, the longest ticket in Chinese still fits in one result. */
export const MAX_DESCRIPTION = 10_000;
const MAX_COMMENTS = 40;
const MAX_COMMENT = 1500;

const clipped = (limit: number): z.ZodString =>
  untrusted().overwrite((text) => (text.length > limit ? `${text.slice(0, limit)} […]` : text));

/** What a person cannot see in a preview must not reach the help desk. */
export const visibleText = z.string().overwrite(stripInvisible).trim();

export const ticketId = z
  .string()
  .trim()
  .min(1)
  .max(64)
  .describe('As list_my_tickets gives it, such as IT-1003, or its number alone.');

export const summaryView = z.object({
  id: z.string(),
  title: untrusted(),
  status: z.enum(statuses),
  priority: z.enum(priorities).optional(),
  assignee: untrusted().optional(),
  created_at: z.string(),
  updated_at: z.string(),
  url: z.string().optional(),
});

export const ticketView = summaryView.extend({
  description: clipped(MAX_DESCRIPTION),
  comments: z.array(z.object({ at: z.string(), author: untrusted(), text: clipped(MAX_COMMENT) })),
  earlier_comments: z.int().optional().describe('How many older comments were left out.'),
  shared_with: z.string().optional().describe('The department that its author shared it with.'),
});

export function withLatestComments(ticket: ReadableTicket): z.input<typeof ticketView> {
  const earlier = ticket.comments.length - MAX_COMMENTS;
  if (earlier <= 0) return ticket;
  return { ...ticket, comments: ticket.comments.slice(earlier), earlier_comments: earlier };
}

const minute = (time: string): string => `${time.slice(0, 16).replace('T', ' ')} UTC`;

/** Keeps every line of someone's text inside a quotation, where it cannot pass for ours. */
export const quoted = (text: string): string => text.replace(/^/gm, '> ');

export function renderSummary(ticket: z.output<typeof summaryView>): string {
  const { id, title, status, priority, assignee, created_at, url } = ticket;
  const facts = [
    status,
    priority,
    `raised ${minute(created_at)}`,
    assignee && `with ${assignee}`,
    url,
  ];
  return `${id}: ${title} (${facts.filter(Boolean).join(', ')})`;
}

export function renderTicket(ticket: z.output<typeof ticketView>): string {
  return [
    renderSummary(ticket),
    ...(ticket.shared_with ? [`Shared with the department ${ticket.shared_with}.`] : []),
    quoted(ticket.description),
    ...(ticket.earlier_comments ? [`${ticket.earlier_comments} older comments are left out.`] : []),
    ...ticket.comments.map(({ at, author, text }) => `${minute(at)}, ${author}:\n${quoted(text)}`),
  ].join('\n\n');
}
