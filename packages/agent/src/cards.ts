import { type Card, type CardTool, cardTools } from './reply.ts';
import type { ToolResult, Toolbox } from './toolbox.ts';

export function isCardTool(name: string): name is CardTool {
  return cardTools.some((tool) => tool === name);
}

/** Tools whose results go to the person and never to a model. */
export function isPrivate(tool: CardTool): boolean {
  return tool === 'get_my_leave_balance' || tool === 'get_my_payslip_summary';
}

/** Makes a card's call. Whatever the arguments say, a ticket is only previewed: filing is a person's act. */
export function fillCard(toolbox: Toolbox, card: Card, signal?: AbortSignal): Promise<ToolResult> {
  const preview = card.tool === 'create_ticket' && { dry_run: true };
  return toolbox.call(card.tool, { ...card.arguments, ...preview }, signal);
}
