import {
  BrokenCircuitError,
  circuitBreaker,
  type CircuitBreakerPolicy,
  ConsecutiveBreaker,
  handleWhen,
} from 'cockatiel';
import { Agent, type Dispatcher } from 'undici';
import { z } from 'zod';
import { inClientSpan, traceHeaders } from './tracing.ts';

export type OutboundFailure =
  | 'host_not_allowed'
  | 'circuit_open'
  | 'unreachable'
  | 'timeout'
  | 'broken';

const EXPLANATIONS: Record<OutboundFailure, string> = {
  host_not_allowed: 'is not a configured host',
  circuit_open: 'has been failing, so calls to it are paused for a moment',
  unreachable: 'cannot be reached',
  timeout: 'did not answer in time',
  broken: 'dropped the connection',
};

export class OutboundError extends Error {
  override name = 'OutboundError';
  readonly failure: OutboundFailure;

  constructor(failure: OutboundFailure, host: string, options?: ErrorOptions) {
    super(`${host} ${EXPLANATIONS[failure]}.`, options);
    this.failure = failure;
  }

  /** Whether the other side may have acted on the request. If so, a write's outcome is unknown. */
  get mayHaveArrived(): boolean {
    return this.failure === 'timeout' || this.failure === 'broken';
  }
}

export interface OutboundOptions {
  /** URLs from configuration. Requests go to their origins and nowhere else; no redirect is followed. */
  allow: readonly string[];
  connectTimeoutMs?: number;
  /** Covers the whole exchange, the reading of the body included. */
  totalTimeoutMs?: number;
}

export interface OutboundRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  signal?: AbortSignal;
}

export interface OutboundResponse {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  /** Read it to the end or call `dump()`, so that the connection returns to the pool. */
  body: Dispatcher.ResponseData['body'];
}

export interface Outbound {
  /** Sends a request and lets `read` consume the response. Network faults become `OutboundError`. */
  request: <T>(
    url: string | URL,
    init: OutboundRequest,
    read: (response: OutboundResponse) => Promise<T>,
  ) => Promise<T>;
  /** The same, buffered, for libraries that take a `fetch`. */
  fetch: (url: string | URL, init?: RequestInit) => Promise<Response>;
  close: () => Promise<void>;
}

const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;
const OVERLOADED = new Set([502, 503, 504]);

/** A pooled HTTP client with time-outs and a circuit breaker for each configured origin. */
export function createOutbound({
  allow,
  connectTimeoutMs = 2000,
  totalTimeoutMs = 10_000,
}: OutboundOptions): Outbound {
  const agent = new Agent({
    connect: { timeout: connectTimeoutMs },
    keepAliveMaxTimeout: 30_000,
    maxResponseSize: MAX_RESPONSE_BYTES,
  });
  const breakers = new Map(allow.map((url) => [new URL(url).origin, createBreaker()]));

  const request: Outbound['request'] = async (target, init, read) => {
    const url = new URL(target);
    const breaker = breakers.get(url.origin);
    if (!breaker) throw new OutboundError('host_not_allowed', url.host);
    const { method = 'GET', body, signal } = init;

    // One controller and a plain timer: on Node 20, AbortSignal.any() keeps its sources alive.
    const abort = new AbortController();
    const cancel = (): void => abort.abort(signal?.reason);
    const timer = setTimeout(
      () => abort.abort(new OutboundError('timeout', url.host)),
      totalTimeoutMs,
    );
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);

    try {
      const { value } = await inClientSpan(method, { 'server.address': url.host }, () =>
        breaker.execute(async () => {
          try {
            const { statusCode: status, ...response } = await agent.request({
              origin: url.origin,
              path: url.pathname + url.search,
              method,
              headers: { ...init.headers, ...traceHeaders() },
              body,
              signal: abort.signal,
            });
            return { status, value: await read({ status, ...response }) };
          } catch (error) {
            throw abort.signal.aborted ? abort.signal.reason : classify(error, url.host);
          }
        }),
      );
      return value;
    } catch (error) {
      abort.abort();
      throw error instanceof BrokenCircuitError
        ? new OutboundError('circuit_open', url.host)
        : error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
    }
  };

  return {
    request,
    async fetch(url, init) {
      const outgoing = new Request(url, init);
      const options = {
        method: outgoing.method,
        headers: Object.fromEntries(outgoing.headers),
        body: outgoing.body ? new Uint8Array(await outgoing.arrayBuffer()) : undefined,
        signal: init?.signal ?? undefined,
      };
      return request(url, options, async ({ status, headers, body }) => {
        const bytes = await body.arrayBuffer();
        const pairs = Object.entries(headers).flatMap(([name, values = []]) =>
          [values].flat().map((value): [string, string] => [name, value]),
        );
        return new Response(bytes.byteLength > 0 ? bytes : null, { status, headers: pairs });
      });
    },
    close: () => agent.destroy(),
  };
}

function createBreaker(): CircuitBreakerPolicy {
  const answered = z.object({ status: z.number() });
  const faults = handleWhen((error) => error instanceof OutboundError).orWhenResult((result) =>
    OVERLOADED.has(answered.parse(result).status),
  );
  return circuitBreaker(faults, { halfOpenAfter: 2000, breaker: new ConsecutiveBreaker(5) });
}

/** Codes raised before any byte of the request is sent. */
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|ERR_(TLS|SSL)|UNABLE_TO_/;
const CONNECTION_LOST = /^(ECONNRESET|EPIPE|ETIMEDOUT|UND_ERR_|HPE_)/;

/** Names a network fault. Anything else was thrown by the caller's `read`, and passes unchanged. */
function classify(error: unknown, host: string): unknown {
  const code = z.object({ code: z.string() }).safeParse(error).data?.code ?? '';
  if (NEVER_CONNECTED.test(code)) return new OutboundError('unreachable', host, { cause: error });
  const lost =
    CONNECTION_LOST.test(code) || (error instanceof Error && error.name === 'HTTPParserError');
  return lost ? new OutboundError('broken', host, { cause: error }) : error;
}
