import type { Caller } from '@kb/auth-audit';
import type { Registry } from '@kb/registry';
import { Refusal } from '@kb/runtime';
import { now } from '../clock.ts';
import { GATEWAY } from './access-tokens.ts';

/** The audience of tokens for this service's own admin API. */
export const OWN_AUDIENCE = 'identity';
/** Besides the servers, the gateway calls these for an administrator. */
const PLATFORM = new Set([OWN_AUDIENCE, 'assistant']);
const MAX_SECONDS = 60;

export function checkAudience(audience: string, { servers }: Registry): void {
  if (PLATFORM.has(audience) || Object.hasOwn(servers, audience)) return;
  const known = Object.keys(servers).join(', ');
  throw new Refusal(400, 'invalid_target', `${audience} is not a registered server (${known}).`);
}

/** The caller as one server will see them (RFC 8693): never with more scope or time than they had. */
export function delegate(subject: Caller, scopes: string[]): Caller {
  const missing = scopes.filter((scope) => !subject.scopes.includes(scope));
  if (missing.length > 0) {
    throw new Refusal(400, 'invalid_scope', `The subject token lacks ${missing.join(', ')}.`);
  }
  const expiresAt = Math.min(subject.expiresAt, now() + MAX_SECONDS);
  return { ...subject, scopes, actor: GATEWAY, expiresAt };
}
