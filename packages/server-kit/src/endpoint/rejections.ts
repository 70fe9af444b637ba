import type { ServerResponse } from 'node:http';
import type { AuditResult, Caller, TokenError } from '@kb/auth-audit';
import { sendJson } from '@kb/runtime';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { z } from 'zod';

/** A refusal at the HTTP level. */
export interface Rejection {
  status: number;
  result: AuditResult;
  reason: string;
  message: string;
  code?: ProtocolErrorCode;
  /** Parameters of the `WWW-Authenticate: Bearer` header (RFC 6750). */
  challenge?: Record<string, string>;
}

export const MALFORMED_ARGUMENTS: Rejection = {
  status: 200,
  result: 'invalid',
  reason: 'bad_input',
  message: '"arguments" must be a JSON object.',
  code: ProtocolErrorCode.InvalidParams,
};

export function rejectToken({ code, message }: TokenError, forbidWithoutToken = false): Rejection {
  const refused = { result: 'unauthenticated', reason: code, message } as const;
  if (code === 'keys_unavailable') return { ...refused, status: 503 };
  if (code === 'machine_token') return { ...refused, status: 403 };
  if (code !== 'no_token') {
    return {
      ...refused,
      status: 401,
      challenge: { error: 'invalid_token', error_description: message },
    };
  }
  return forbidWithoutToken
    ? { ...refused, status: 403 }
    : { ...refused, status: 401, challenge: {} };
}

export function rejectScope(scope: string, caller: Caller): Rejection {
  return {
    status: 403,
    result: 'denied',
    reason: 'missing_scope',
    message: `This needs the scope ${scope}. Sign in again and grant it.`,
    // With the scopes already held, so that a client asking for exactly these loses none.
    challenge: { error: 'insufficient_scope', scope: [...caller.scopes, scope].join(' ') },
  };
}

const hasId = z.object({ id: z.union([z.string().max(200), z.number()]) });

export function sendRejection(
  response: ServerResponse,
  {
    status,
    result,
    reason,
    message,
    code = ProtocolErrorCode.InvalidRequest,
    challenge,
  }: Rejection,
  body: unknown,
  resourceMetadataUrl: string | undefined,
): void {
  if (challenge) {
    const parameters = Object.entries({ ...challenge, resource_metadata: resourceMetadataUrl })
      .filter(([, value]) => value !== undefined)
      .map(([name, value = '']) => `${name}="${value.replace(/[^ -~]|["\\]/g, '')}"`);
    response.setHeader('www-authenticate', `Bearer ${parameters.join(', ')}`.trim());
  }
  if (status === 503) response.setHeader('retry-after', '2');
  sendJson(response, status, {
    jsonrpc: '2.0',
    id: hasId.safeParse(body).data?.id ?? null,
    error: { code, message, data: { result, reason } },
  });
}
