import { type AuditResult, TokenError } from '@kb/auth-audit';
import { currentTraceId, type Logger, OutboundError } from '@kb/runtime';

/** A request that the gateway turns down. The message says what happened, why, and what to do. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly result: AuditResult;
  readonly reason: string;
  readonly retryAfterSeconds?: number;

  constructor(result: AuditResult, reason: string, message: string, retryAfterSeconds?: number) {
    super(message);
    this.result = result;
    this.reason = reason;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Any error as a refusal. An unexpected one is logged, and the caller gets only an id to quote. */
export function asRefusal(error: unknown, log: Logger, server = 'The server'): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof TokenError) return new Refusal('unauthenticated', error.code, error.message);
  if (error instanceof OutboundError) {
    return new Refusal(
      'unavailable',
      error.failure,
      `${server} is not answering. Other tools still work. Try again in a minute.`,
      5,
    );
  }
  log.error({ err: error }, 'unexpected error');
  return new Refusal(
    'error',
    'internal',
    `Something went wrong on our side. Give IT this id: ${currentTraceId()}.`,
  );
}
