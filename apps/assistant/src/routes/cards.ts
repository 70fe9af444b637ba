import { fillCard } from '@kb/agent';
import type { Card } from '@kb/agent/reply';
import { parseRequest, Refusal } from '@kb/runtime';
import { Router } from 'express';
import { z } from 'zod';
import type { ChatCard, Confirmation } from '../api.ts';
import type { Parts } from '../parts.ts';
import type { SignedIn } from './sign-in.ts';

const CARD = '/turns/:turn/cards/:index';
const place = z.object({ turn: z.uuid(), index: z.coerce.number().int().min(0) });
const edited = z.object({ title: z.string(), description: z.string(), priority: z.string() });
const filing = z.discriminatedUnion('status', [
  z.object({ status: z.literal('approval_required'), approval_url: z.url() }),
  z.object({ status: z.enum(['created', 'duplicate']), ticket: z.object({ id: z.string() }) }),
  z.object({ status: z.literal('unknown') }),
]);

function undecided(card: Card): Card {
  if (card.tool === 'create_ticket' && !card.outcome) return card;
  throw new Refusal(409, 'decided', 'This is no longer a preview. Reload the page.');
}

function unsent(card: ChatCard): Card {
  if (!card.mayBeFiled) return undecided(card);
  throw new Refusal(409, 'decided', 'This ticket may have been filed. Press Confirm to find out.');
}

export function cardRoutes({ gateway }: Parts): Router {
  const router = Router();

  async function fill({ locals }: SignedIn, card: Card, conversation: string): Promise<object> {
    const { isError, text, data } = await gateway.as(
      locals.accessToken,
      (toolbox) => fillCard(toolbox, card),
      conversation,
    );
    if (isError) throw new Refusal(422, 'tool', text);
    return data;
  }

  // History holds the call and not its result, so a reopened card is fetched, and audited, again.
  router.get(CARD, async (request, response: SignedIn) => {
    const { turn, index } = parseRequest(place, request.params);
    const { card, conversation } = await response.locals.history.card(turn, index);
    response.json(await fill(response, card, conversation));
  });

  router.put(CARD, async (request, response: SignedIn) => {
    const { turn, index } = parseRequest(place, request.params);
    const { card, conversation } = await response.locals.history.card(turn, index);
    const changed = { ...unsent(card), arguments: parseRequest(edited, request.body) };
    const preview = await fill(response, changed, conversation);
    await response.locals.history.changeCard(turn, index, (current) => unsent(current) && changed);
    response.json(preview);
  });

  router.post(`${CARD}/cancel`, async (request, response: SignedIn<Confirmation>) => {
    const { turn, index } = parseRequest(place, request.params);
    const outcome = { status: 'cancelled' } as const;
    await response.locals.history.changeCard(turn, index, (card) => ({
      ...unsent(card),
      outcome,
    }));
    response.json(outcome);
  });

  // This cannot approve anything. The page approves at identity, with its session, and calls again.
  router.post(`${CARD}/confirm`, async (request, response: SignedIn<Confirmation>) => {
    const { turn, index } = parseRequest(place, request.params);
    const { accessToken, history } = response.locals;
    const { card, conversation } = await history.card(turn, index);
    if (card.outcome) return void response.json(card.outcome);

    const args = { ...undecided(card).arguments, dry_run: false };
    const mark = (mayBeFiled?: boolean): Promise<void> =>
      history.changeCard(turn, index, (current) => ({ ...current, mayBeFiled }));
    const { isError, text, data, mayHaveRun } = await gateway.as(
      accessToken,
      async (toolbox) => {
        // Noted before the call, so that no crash leaves a filed ticket looking like a preview.
        await mark(true);
        return toolbox.call(card.tool, args);
      },
      conversation,
    );
    if (isError && !mayHaveRun) {
      await mark(card.mayBeFiled);
      throw new Refusal(422, 'tool', text);
    }
    const result = filing.parse(mayHaveRun ? { status: 'unknown' } : data);
    if (result.status === 'unknown') return void response.json(result);
    if (result.status === 'approval_required') {
      await mark(card.mayBeFiled);
      return void response.json({
        status: result.status,
        path: new URL(result.approval_url).pathname,
      });
    }

    const outcome = {
      status: result.status === 'created' ? 'filed' : 'duplicate',
      ticket_id: result.ticket.id,
    } as const;
    // Of two clicks that arrive together, the one that filed it has the last word.
    await history.changeCard(turn, index, (current) =>
      current.outcome?.status === 'filed'
        ? current
        : { ...current, outcome, mayBeFiled: undefined },
    );
    response.json(outcome);
  });

  return router;
}
