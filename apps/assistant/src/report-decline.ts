import { AgentError } from '@kb/agent';
import type { Card } from '@kb/agent/card';
import { RequestError, requestFor } from '@kb/api';
import { declineWrite } from '@kb/api/audit';
import { Refusal } from '@kb/runtime';
import type { Gateway } from './gateway.ts';
import { signedOut } from './refusal.ts';

/** Has the audit log record that a person cancelled this card, or throws. `place` tells it from their others. */
export async function reportDecline(
  gateway: Gateway,
  token: string,
  { tool, arguments: args }: Card,
  place: string,
): Promise<void> {
  const { method, path, headers, body } = requestFor(declineWrite, {
    body: { tool, arguments: args, idempotency_key: place },
  });
  const response = await gateway.outbound.fetch(`${gateway.url}${path}`, {
    method,
    headers: { ...headers, authorization: `Bearer ${token}` },
    body: await body?.text(),
  });
  if (response.ok) return;
  const { status, message } = await RequestError.from(response);
  if (status === 401) throw signedOut();
  throw status === 429
    ? new Refusal(429, 'rate_limited', message)
    : new AgentError('gateway', message);
}
