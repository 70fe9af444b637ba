import { blankCard, fillCard, findTool, forSkill, type Toolbox } from '@kb/agent';
import {
  aboutUnlisted,
  type Card,
  cardWords,
  type FilledCard,
  isDecided,
  mayBeSent,
  parametersOf,
  type Values,
} from '@kb/agent/card';
import { parseRequest, Refusal } from '@kb/runtime';
import { type Request, Router } from 'express';
import { z } from 'zod';
import type { Confirmation } from '../api.ts';
import { confirmWrite, type StoredCard } from '../confirm-write.ts';
import type { Parts } from '../parts.ts';
import { reportDecline } from '../report-decline.ts';
import type { SignedIn } from './sign-in.ts';

const CARD = '/turns/:turn/cards/:index';
const place = z.object({ turn: z.uuid(), index: z.coerce.number().int().min(0) });
const values = z.record(z.string(), z.unknown());
const shownCall = z.object({ tool: z.string(), arguments: values });

function undecided(card: Card): Card {
  if (!isDecided(card)) return card;
  const message = mayBeSent(card)
    ? 'This may have been sent, so it cannot be changed. Reload the page.'
    : 'This is no longer a preview. Reload the page.';
  throw new Refusal(409, 'decided', message);
}

/**
 * A stored card with its contents, and with `changes` to its arguments, where null removes one.
 * History holds the call and not its result, so the call is made, and audited, again.
 */
async function refill(toolbox: Toolbox, card: Card, changes: Values = {}): Promise<FilledCard> {
  const tool = findTool(await toolbox.list(), card.tool);
  if (!tool) {
    const problem = { en: cardWords.en.unlisted, zh: cardWords.zh.unlisted };
    return { ...card, about: aboutUnlisted(card.tool), data: {}, text: '', problem };
  }
  // A preview of what has ended could only mislead, and would count against the person's limits.
  if (card.outcome) return { ...card, ...blankCard(tool, card.arguments), tool: card.tool };

  const names = parametersOf(blankCard(tool, {}).about).map(({ name }) => name);
  const unknown = Object.keys(changes).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Refusal(400, 'invalid_request', `This card has no field "${unknown}".`);

  const args = Object.entries({ ...card.arguments, ...changes }).filter(
    ([name]) => changes[name] !== null,
  );
  const { card: filled } = await fillCard(toolbox, tool, Object.fromEntries(args));
  return { ...card, ...filled, tool: card.tool };
}

export function cardRoutes({ gateway }: Parts): Router {
  const router = Router();

  async function open(
    { params }: Request,
    { locals: { history, accessToken } }: Pick<SignedIn, 'locals'>,
  ): Promise<{
    stored: StoredCard;
    card: Card;
    withTools: <T>(work: (toolbox: Toolbox) => Promise<T>) => Promise<T>;
  }> {
    const { turn, index } = parseRequest(place, params);
    const { card, conversation, parsed } = await history.card(turn, index);
    const name = parsed.reply?.skill;
    return {
      card,
      stored: {
        read: async () => (await history.card(turn, index)).card,
        change: (change) => history.changeCard(turn, index, change),
      },
      withTools: (work) =>
        gateway.as(
          accessToken,
          (toolbox) => work(forSkill(toolbox, name ? { name } : undefined)),
          conversation,
        ),
    };
  }

  router.get(CARD, async (request, response: SignedIn<FilledCard>) => {
    const { card, withTools } = await open(request, response);
    response.json(await withTools((toolbox) => refill(toolbox, card)));
  });

  // The same card with other arguments, such as its next page. Nothing is stored.
  router.post(`${CARD}/more`, async (request, response: SignedIn<FilledCard>) => {
    const { card, withTools } = await open(request, response);
    const changes = parseRequest(values, request.body);
    response.json(await withTools((toolbox) => refill(toolbox, card, changes)));
  });

  // It takes only the fields that change, so a tick in one tab does not undo an edit in another.
  // Arguments that are turned down come back with the reason, and are not stored.
  router.put(CARD, async (request, response: SignedIn<FilledCard>) => {
    const { card, stored, withTools } = await open(request, response);
    const changes = parseRequest(values, request.body);
    const filled = await withTools((toolbox) => refill(toolbox, undecided(card), changes));
    if (!filled.faults && !filled.problem)
      await stored.change(
        (current) => undecided(current) && { tool: card.tool, arguments: filled.arguments },
      );
    response.json(filled);
  });

  router.post(`${CARD}/cancel`, async (request, response: SignedIn<Confirmation>) => {
    const { card, stored } = await open(request, response);
    // Another tab may have confirmed it, and this one must then say so.
    if (card.outcome) return void response.json(card.outcome);
    // Recorded first: a card that says "cancelled" is never tried again, so its record could be lost.
    const { turn, index } = parseRequest(place, request.params);
    await reportDecline(gateway, response.locals.accessToken, undecided(card), `${turn}/${index}`);
    const outcome = { status: 'cancelled' } as const;
    await stored.change((current) => ({ ...undecided(current), outcome }));
    response.json(outcome);
  });

  // This cannot approve anything. The page approves at identity, with its session, and calls again.
  router.post(`${CARD}/confirm`, async (request, response: SignedIn<Confirmation>) => {
    const shown = shownCall.safeParse(request.body).data;
    if (!shown) {
      const message =
        'Nothing was sent: Confirm must carry the preview that it showed. Reload the page.';
      throw new Refusal(400, 'invalid_request', message);
    }
    const { stored, withTools } = await open(request, response);
    response.json(
      await withTools(async (toolbox) => {
        const result = await confirmWrite(toolbox, stored, shown);
        return result === 'changed'
          ? { status: result, card: await refill(toolbox, await stored.read()) }
          : result;
      }),
    );
  });

  return router;
}
