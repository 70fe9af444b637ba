import { isDeepStrictEqual } from 'node:util';
import { blankCard, callTool, failureTexts, findTool, type Toolbox } from '@kb/agent';
import { type Card, cardWords, type FilledCard, mayBeSent, outcomeOf } from '@kb/agent/card';
import { Refusal } from '@kb/runtime';
import { z } from 'zod';
import type { Confirmation } from './api.ts';

/** One card of a person's history. `change` is tried again if another tab got in between. */
export interface StoredCard {
  read: () => Promise<Card>;
  change: (change: (card: Card) => Card) => Promise<void>;
}

/** The page posts an approval to this path, so it must be an approval's and nothing else. */
const approvalRequired = z.object({
  status: z.literal('approval_required'),
  approval_url: z
    .url()
    .transform((url) => new URL(url).pathname)
    .pipe(z.string().regex(/^\/approvals\/\w+$/)),
});

/** Statuses by which a tool says that it has not done the write after all. */
const NOT_CARRIED_OUT: unknown[] = ['preview', 'approval_required'];

/** Sends are counted, so that one tab's sure "not sent" cannot unlock a card that another is sending. */
function withOpenSends(card: Card, change: 1 | -1): Card {
  return card.outcome ? card : { ...card, openSends: (card.openSends ?? 0) + change };
}

/** Carries out a card's write, if the card still holds the call that the tab has `shown`. */
export async function confirmWrite(
  toolbox: Toolbox,
  stored: StoredCard,
  shown: Card,
): Promise<Confirmation | 'changed'> {
  const locked = await lockIfShown(toolbox, stored, shown);
  if (locked === 'changed' || 'status' in locked) return locked;

  const { about, tool, arguments: args } = locked;
  const forReal = about.write?.preview ? { [about.write.preview]: false } : {};
  // If this throws, the card stays locked: the call may have arrived.
  const result = await callTool(toolbox, locked, { ...args, ...forReal });
  const { isError, mayHaveRun, data, text } = result;
  if (mayHaveRun || (!isError && data.status === 'unknown')) return { status: 'unknown' };

  if (isError || NOT_CARRIED_OUT.includes(data.status)) {
    await stored.change((current) => withOpenSends(current, -1));
    const path = approvalRequired.safeParse(data).data?.approval_url;
    return path
      ? { status: 'approval_required', path }
      : { status: 'failed', problem: failureTexts(result) };
  }

  const outcome = outcomeOf(about, data);
  // Of two clicks that arrive together, the one that did the write has the last word.
  await stored.change((current) =>
    current.outcome?.status === 'done' ? current : { tool, arguments: args, outcome },
  );
  return { ...outcome, result: { data, text } };
}

/**
 * Locks the card for sending, or says why it is not to be sent. The lock is stored before the
 * call, so that no crash leaves a write that was made looking like a preview.
 */
async function lockIfShown(
  toolbox: Toolbox,
  stored: StoredCard,
  shown: Card,
): Promise<FilledCard | Confirmation | 'changed'> {
  const tools = await toolbox.list();
  for (;;) {
    const card = await stored.read();
    const tool = findTool(tools, card.tool);
    if (!tool) {
      const problem = { en: cardWords.en.unlisted, zh: cardWords.zh.unlisted };
      return card.outcome ?? { status: 'failed', problem };
    }
    const call = blankCard(tool, card.arguments);
    const { write } = call.about;
    if (card.tool !== shown.tool || !isDeepStrictEqual(call.arguments, shown.arguments))
      return 'changed';
    if (card.outcome) return card.outcome;
    if (!write || call.faults)
      throw new Refusal(409, 'decided', 'This is not a preview. Reload the page.');
    // Only a tool that knows a repeat when it sees one may be sent the same call again.
    if (mayBeSent(card) && !write.idempotent) return { status: 'unknown' };

    let isLocked = false;
    await stored.change((current) => {
      isLocked = isDeepStrictEqual(current, card);
      return isLocked ? withOpenSends(current, 1) : current;
    });
    if (isLocked) return call;
  }
}
