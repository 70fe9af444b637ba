import { bodyLimitOf, type Failure } from '@kb/api';
import {
  callEvent,
  type CallFacts,
  TokenError,
  type TokenVerifier,
  withhold,
} from '@kb/auth-audit';
import {
  bearerToken,
  currentTraceId,
  inServerSpan,
  type Logger,
  type Metrics,
  OutboundError,
  readRequestBody,
  Refusal,
} from '@kb/runtime';
import { type Request, type Response, Router } from 'express';
import { withDeadline } from '../deadline.ts';
import { rejectToken } from '../endpoint/rejections.ts';
import { INERT_HEADERS, resultOfStatus, TOUCHED_HEADER } from '../endpoint/route-wire.ts';
import { unexpectedFailure } from '../endpoint/unexpected.ts';
import type { FileReply, Route, RouteContext } from './define-route.ts';
import { BadInput, parseRouteRequest } from './parse-request.ts';

/** Enough to read an uploaded file, and less than the two minutes that the gateway waits. */
const DEFAULT_DEADLINE_MS = 115_000;
/** As many as an audit record holds. */
const MAX_TOUCHED = 200;
const METHODS = { GET: 'get', POST: 'post', PUT: 'put', DELETE: 'delete' } as const;

export interface RoutePipeline {
  server: string;
  sensitive: boolean;
  log: Logger;
  metrics: Metrics;
  verify: TokenVerifier;
}

interface Answer {
  status: number;
  bytes: Uint8Array;
  fileName?: string;
}

/** Matches paths exactly as the gateway does, so that the rule which it applied is this route's. */
export function routerFor(pipeline: RoutePipeline, routes: Route[]): Router {
  const router = Router({ caseSensitive: true, strict: true });
  // A fixed word wins over a parameter, whatever the order of the list.
  const rank = ({ contract }: Route): string => contract.path.replace(/:\w+/g, '~');
  for (const route of routes.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))) {
    const { method, path } = route.contract;
    router[METHODS[method]](`/api${path}`, (request, response) =>
      inServerSpan(`${method} ${path}`, request.get('traceparent'), () =>
        serveRoute(pipeline, route, request, response),
      ),
    );
  }
  return router;
}

/** Serves every route, by the steps that `serveCall` takes for a tool, and in their order. */
async function serveRoute(
  pipeline: RoutePipeline,
  route: Route,
  request: Request,
  response: Response,
): Promise<void> {
  const { contract, scope, deadlineMs = DEFAULT_DEADLINE_MS } = route;
  const touched = { documents: [] as string[], tickets: [] as string[] };
  const touch: RouteContext['touch'] = (more) => {
    for (const kind of ['documents', 'tickets'] as const)
      touched[kind] = [...new Set([...touched[kind], ...(more[kind] ?? [])])].slice(0, MAX_TOUCHED);
  };
  const facts: CallFacts = { method: 'http', result: 'ok', touched, startedAt: performance.now() };
  let isWriting = false;
  let answer: Answer;

  try {
    const caller = (facts.caller = await pipeline.verify(
      bearerToken(request.get('authorization')),
    ));

    if (!caller.scopes.includes(scope))
      throw new Refusal(403, 'missing_scope', `This needs the scope ${scope}.`);

    const { params, query } = request;
    const bytes = await readRequestBody(request, response, bodyLimitOf(contract));
    const input = parseRouteRequest(route, {
      params,
      query,
      bytes,
      type: request.get('content-type'),
    });

    isWriting = contract.method !== 'GET';
    const returned = await withDeadline(
      deadlineMs,
      () => new Refusal(504, 'deadline', 'The request took too long.'),
      (signal) => route.serve(input, { caller, signal, touch }),
    );

    // Parsing drops undeclared fields and masks declared ones. Only the parsed value goes further.
    answer =
      contract.reply === 'file'
        ? asFile(returned as FileReply)
        : asJson(200, contract.reply.parse(returned));
  } catch (error) {
    const { status, ...failure } = explain(pipeline, error);
    const isUnsure =
      error instanceof OutboundError
        ? error.mayHaveArrived
        : ['deadline', 'internal'].includes(failure.error);
    if (isWriting && isUnsure) failure.outcome_unknown = true;
    facts.result = error instanceof TokenError ? 'unauthenticated' : resultOfStatus(status);
    facts.reason = failure.error;
    answer = asJson(status, failure);
  }

  record(pipeline, route, facts, answer.bytes.length);
  response.status(answer.status).set(INERT_HEADERS);
  if (answer.status === 401) response.set('www-authenticate', 'Bearer');
  if (touched.documents.length + touched.tickets.length > 0)
    response.set(TOUCHED_HEADER, Buffer.from(JSON.stringify(touched)).toString('base64url'));
  if (answer.fileName === undefined) response.type('json');
  // Not the type that its name suggests, under which a page could load it as a script.
  else response.attachment(answer.fileName).type('application/octet-stream');
  response.set('content-length', String(answer.bytes.length)).end(answer.bytes);
}

const asFile = ({ name, bytes }: FileReply): Answer => ({ status: 200, bytes, fileName: name });

const asJson = (status: number, value: unknown): Answer => ({
  status,
  bytes: Buffer.from(JSON.stringify(value)),
});

/** An expected error keeps its code. An unexpected one gives only an id to quote. */
function explain({ log, sensitive }: RoutePipeline, error: unknown): Failure & { status: number } {
  if (error instanceof Refusal) {
    const { status, code, message, values } = error;
    const for_person = error instanceof BadInput ? error.forPerson : undefined;
    return { status, error: code, error_description: message, values, for_person };
  }
  if (error instanceof TokenError) {
    const { status } = rejectToken(error, sensitive);
    return { status, error: error.code, error_description: error.message };
  }
  if (error instanceof OutboundError) {
    log.warn({ failure: error.failure }, error.message);
    const error_description = 'The system behind this is not answering. Try again in a minute.';
    return { status: 503, error: error.failure, error_description };
  }
  log.error({ err: error }, 'unexpected error');
  const for_person = unexpectedFailure();
  return { status: 500, error: 'internal', error_description: for_person.en, for_person };
}

/** Logs the event under the trace id of the gateway's record, which has the arguments. */
function record(
  { server, log, metrics }: RoutePipeline,
  { contract }: Route,
  facts: CallFacts,
  resultBytes: number,
): void {
  const name = `${contract.method} ${contract.path}`;
  const audit = callEvent(
    { ...facts, server, declared: { name }, traceId: currentTraceId() },
    withhold,
  );
  // The logger limits warnings, so callers with no valid token cannot fill a disk.
  log[facts.caller ? 'info' : 'warn']({ audit }, 'call');
  const { result, latency_ms: latencyMs } = audit;
  metrics.observeCall({ server, tool: name, result, latencyMs, resultBytes });
}
