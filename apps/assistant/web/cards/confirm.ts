import type { Card } from '@kb/agent/card';
import type { Confirmation } from '../../src/api.ts';
import { failureOf, getJson, send, sendJson, signInPath } from '../client.ts';

/**
 * Carries out a previewed write. If the gateway asks for approval, this gives it at identity with
 * the browser's own session, which neither the assistant's server nor a model holds.
 * Both requests carry the call on the screen, since another tab may change it between them.
 */
export async function confirm(path: string, card: Card, language: string): Promise<Confirmation> {
  const shown = { tool: card.tool, arguments: card.arguments };
  const write = (): Promise<Confirmation> => sendJson('POST', `${path}/confirm`, shown);
  const first = await write();
  if (first.status !== 'approval_required') return first;

  try {
    const { can_approve, csrf } = await getJson<{ can_approve: boolean; csrf: string }>(first.path);
    if (!can_approve) return first;
    await send('POST', first.path, { decision: 'approve', csrf });
  } catch (error) {
    if (failureOf(error).error === 'sign_in_required') location.assign(signInPath(language));
    throw error;
  }
  return write();
}
