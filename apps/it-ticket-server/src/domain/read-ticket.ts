import { ToolError } from '@kb/server-kit';
import type { Desk } from './desk.ts';
import type { Person, Ticket } from './ticket-system.ts';

/** The reader's own ticket, or their department's. A hidden ticket looks like a missing one. */
export async function readTicket(
  { system, ledger, sharedWith }: Desk,
  reader: Person,
  id: string,
  signal: AbortSignal,
): Promise<Ticket> {
  const requester = await ledger.requesterOf(id);
  const isColleagues =
    sharedWith === 'department' &&
    requester?.department &&
    requester.department === reader.department &&
    requester.id !== reader.id;

  const ticket = await system.get(isColleagues ? requester : reader, id, signal);
  if (ticket && !(isColleagues && ticket.confidential)) return ticket;
  throw new ToolError(
    'not_found',
    'There is no such ticket among those that you may read. Check the id with list_my_tickets.',
  );
}
