import type { Caller } from '@kb/auth-audit';
import type { Check } from '@kb/runtime';
import type { TicketNumber } from './ticket-number.ts';

export const priorities = ['P0', 'P1', 'P2'] as const;
export type Priority = (typeof priorities)[number];

export const statuses = ['open', 'in_progress', 'resolved', 'closed'] as const;
export type Status = (typeof statuses)[number];

/** What a ticket system may be told about someone. All of it comes from a verified token. */
export type Person = Pick<Caller, 'id' | 'name' | 'username' | 'email' | 'department'>;

export interface Draft {
  title: string;
  description: string;
  priority: Priority;
}

/** Times are ISO 8601 in UTC. */
export interface TicketSummary {
  id: string;
  title: string;
  status: Status;
  /** Absent when the system's own priority maps to none of ours. */
  priority?: Priority;
  assignee?: string;
  created_at: string;
  updated_at: string;
  url?: string;
}

export interface Comment {
  at: string;
  author: string;
  text: string;
  /** The key of the request that added it, where the system keeps one. */
  key?: string;
  /** Where it keeps none: the system's own number for the comment, which only ever rises. */
  number?: number;
}

export interface CommentDraft {
  ticketId: string;
  text: string;
}

export interface NewComment extends CommentDraft {
  /** Names the request, as a ticket's key does. */
  key: string;
  /** The highest `Comment.number` that the ticket had before. A restore forgets it. */
  after?: number;
}

export interface Ticket extends TicketSummary {
  description: string;
  /** Oldest first, and never the help desk's internal notes. */
  comments: Comment[];
  /** The system restricts it further than other tickets, so it is shared with nobody. */
  confidential?: boolean;
}

/** A ticket was filed, but not in its author's name. The message holds its id and none of its words. */
export class MisfiledError extends Error {
  readonly isSafeToLog = true;
  override name = 'MisfiledError';
}

/** Where tickets live. `list`, `get` and `findByKey` see only the tickets that `person` raised. */
export interface TicketSystem {
  /**
   * It can never hold two tickets, or two comments, with one request key, so a request that is not
   * found may be sent again. Elsewhere it may be late, or not indexed yet.
   */
  enforcesKeys: boolean;
  /** The id that this number would have here, or nothing if its prefix belongs to something else. */
  idOf(number: TicketNumber, signal: AbortSignal): string | undefined | Promise<string | undefined>;
  /** All that were raised since then, newest first. */
  list(person: Person, since: Date, signal: AbortSignal): Promise<TicketSummary[]>;
  get(person: Person, id: string, signal: AbortSignal): Promise<Ticket | undefined>;
  /** For a member of IT: anyone's ticket, unless the system itself would keep it from them. */
  getForIt(person: Person, id: string, signal: AbortSignal): Promise<Ticket | undefined>;
  /** Sends the request once. A `ToolError` or `OutboundError` means that nothing was filed. */
  create(person: Person, draft: Draft, key: string, signal: AbortSignal): Promise<TicketSummary>;
  findByKey(person: Person, key: string, signal: AbortSignal): Promise<TicketSummary | undefined>;
  /** Adds a public comment in the person's name, to a ticket that `get` or `getForIt` gave them. Errors as for `create`. */
  addComment(person: Person, comment: NewComment, signal: AbortSignal): Promise<void>;
  hasComment(person: Person, comment: NewComment, signal: AbortSignal): Promise<boolean>;
}

export interface RemoteTicketSystem extends TicketSystem {
  check: Check;
}
