import { type AuditResult, type Caller, TokenError, type TokenVerifier } from '@kb/auth-audit';
import { inServerSpan, type Logger } from '@kb/runtime';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  type AuthInfo,
  createMcpHandler,
  type Server,
  type ServerNotifier,
} from '@modelcontextprotocol/server';
import type { Request, Response } from 'express';
import { type Call, readCall } from './call.ts';
import { readBody } from './read-body.ts';
import { type Rejection, rejectScope, rejectToken, sendRejection } from './rejections.ts';

/** A request turned away before any handler saw it. */
export interface Refusal {
  caller?: Caller;
  call?: Call;
  result: AuditResult;
  reason: string;
  startedAt: number;
}

export interface EndpointOptions {
  verify: TokenVerifier;
  log: Logger;
  /** Answer 403 rather than 401 when no token comes, since signing in here would not help. */
  forbidWithoutToken?: boolean;
  /** The RFC 9728 document that challenges point at. */
  resourceMetadataUrl?: string;
  /** The scope that a call needs, so that a token without it gets the spec's 403 challenge. */
  scopeFor(call: Call, caller: Caller): string | undefined;
  /** Awaited before the refusal is sent. */
  onRefusal(refusal: Refusal): unknown;
  createServer(exchange: Exchange): Server;
}

/** One authenticated request. */
export interface Exchange {
  caller: Caller;
  token: string;
  /**
   * Gives the request's call, once. Whoever takes it must audit it. If no handler does, the SDK
   * turned it down (for false headers, say), and the endpoint reports it as a refusal.
   */
  takeCall: () => Call | undefined;
}

export interface McpEndpoint {
  handle: (request: Request, response: Response) => Promise<void>;
  notify: ServerNotifier;
  /** Waits for the calls in flight, then ends the subscription streams. */
  endStreams: () => Promise<void>;
}

export function bearerToken(authorization: string | undefined): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(authorization ?? '')?.[1];
}

/** The front door of `/mcp`, for servers and the gateway: stateless, and both protocol generations. */
export function createMcpEndpoint(options: EndpointOptions): McpEndpoint {
  const exchanges = new WeakMap<AuthInfo, Exchange>();
  const inFlight = new Set<Promise<void>>();
  const handler = createMcpHandler(({ authInfo }) => {
    const exchange = authInfo && exchanges.get(authInfo);
    if (!exchange) throw new Error('A request reached the SDK without passing the door.');
    return options.createServer(exchange);
  });
  const dispatch = toNodeHandler(handler);

  async function handle(request: Request, response: Response): Promise<void> {
    const startedAt = performance.now();
    const { body, problem } = await readBody(request, response);
    const call = readCall(body);
    if (call) {
      call.traceparent ??= request.get('traceparent');
      call.conversation ??= request.get('x-conversation-id');
    }

    const report = (result: AuditResult, reason: string, caller?: Caller): Promise<unknown> =>
      inServerSpan('refusal', call?.traceparent, async () => {
        // Arguments that broke a limit are not walked again to be masked.
        const reported = problem && call ? { ...call, arguments: {} } : call;
        await options.onRefusal({ caller, call: reported, result, reason, startedAt });
      });
    const refuse = async (rejection: Rejection, caller?: Caller): Promise<void> => {
      await report(rejection.result, rejection.reason, caller);
      sendRejection(response, rejection, body, options.resourceMetadataUrl);
    };

    const token = bearerToken(request.headers.authorization) ?? '';
    let caller: Caller;
    try {
      caller = await options.verify(token);
    } catch (error) {
      if (!(error instanceof TokenError)) throw error;
      return refuse(rejectToken(error, options.forbidWithoutToken));
    }
    if (problem) return refuse(problem, caller);

    const scope = call && options.scopeFor(call, caller);
    if (scope && !caller.scopes.includes(scope)) return refuse(rejectScope(scope, caller), caller);

    const untaken = [call];
    const auth = { token, clientId: caller.clientId, scopes: [...caller.scopes] };
    exchanges.set(auth, { caller, token, takeCall: () => untaken.pop() });
    const answered = dispatch(Object.assign(request, { auth }), response, body);
    if (request.get('mcp-method') !== 'subscriptions/listen') inFlight.add(answered);
    await answered.finally(() => inFlight.delete(answered));
    if (untaken.pop()) await report('invalid', 'bad_request', caller);
  }

  async function endStreams(): Promise<void> {
    while (inFlight.size > 0) await Promise.allSettled(inFlight);
    await handler.close();
  }

  return { handle, notify: handler.notify, endStreams };
}
