export type Language = 'en' | 'zh';

export const MAX_QUESTION_LENGTH = 4000;

export interface Citation {
  source_id: string;
  quote: string;
  /** True only when this turn retrieved the source and `verify_citations` found the quote in it. */
  verified: boolean;
  /** The rest is empty for a source that was never retrieved. */
  path: string;
  title: string;
  section: string;
  updated_at: string;
  stale: boolean;
  /** A newer source says otherwise. */
  superseded?: boolean;
}

/** Tools whose results are shown to the person as they are, rather than retold. */
export const cardTools = [
  'get_my_leave_balance',
  'get_my_payslip_summary',
  'list_my_tickets',
  'get_ticket',
  'create_ticket',
] as const;

export type CardTool = (typeof cardTools)[number];

/** The call behind a card. It is all that may be stored: making it again fills the card. */
export interface Card {
  tool: CardTool;
  arguments: Record<string, unknown>;
  /** What the person did with a ticket's preview. */
  outcome?: { status: 'filed' | 'duplicate'; ticket_id: string } | { status: 'cancelled' };
}

export interface FilledCard extends Card {
  data: Record<string, unknown>;
  text: string;
}

export interface Reply<C extends Card = FilledCard> {
  /**
   * `extracts` are sentences of documents, held in `citations`. `written` is a model's Markdown,
   * where [1] points at the first citation. `fixed` is one of the assistant's own messages.
   */
  style: 'extracts' | 'written' | 'fixed';
  text: string;
  /** Whether the reply rests on a verified quote or on a tool's result. */
  answered: boolean;
  /** Whether it was a question for the knowledge base. The citation rate counts these. */
  knowledge: boolean;
  citations: Citation[];
  cards: C[];
  /** Warnings, in the asker's language: a stale source, a conflict, a quote that failed. */
  notes: string[];
  skill?: string;
}

/** Something that the assistant does on the way to a reply. */
export interface Step {
  /** A tool's name, or `skill`. */
  action: string;
  detail?: string;
}

export type Progress =
  | { type: 'step'; step: Step }
  /** More of a draft. Nothing in a draft has been verified. */
  | { type: 'text'; text: string }
  /** The draft so far is withdrawn. */
  | { type: 'reset' };

export interface Turn {
  question: string;
  reply: Reply<Card>;
}

export function fixedReply(text: string, rest: Partial<Reply> = {}): Reply {
  const empty = { citations: [], cards: [], notes: [] };
  return { style: 'fixed', text, answered: false, knowledge: false, ...empty, ...rest };
}

/** A reply without what its cards hold, which is the form to store and to show a model. */
export function withoutFigures(reply: Reply): Reply<Card> {
  return {
    ...reply,
    cards: reply.cards.map((card) => ({ tool: card.tool, arguments: card.arguments })),
  };
}
