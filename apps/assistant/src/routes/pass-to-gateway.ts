import { pipeline } from 'node:stream/promises';
import { type Failure, MAX_BODY_BYTES } from '@kb/api';
import { OutboundError, type OutboundResponse, readRequestBody, Refusal } from '@kb/runtime';
import type { Request } from 'express';
import type { Parts } from '../parts.ts';
import type { SignedIn } from './sign-in.ts';

const ROUTE = /^\/api\/([a-z][a-z\d-]*)\/./;
/** Releases and accounts are changed from the command line, so a browser's session cannot do it. */
const READ_ONLY = ['gateway', 'identity', 'assistant'];
const REPLY_HEADERS = ['content-type', 'content-length', 'content-disposition', 'retry-after'];

/**
 * Passes the page's requests to the gateway with the person's own token. The gateway decides on each
 * one, and audits it. Mount it behind `requireSession`, which turns away other sites' writes.
 */
export function passToGateway({
  gateway,
}: Parts): (request: Request, response: SignedIn) => Promise<void> {
  return async (request, response) => {
    const { method } = request;
    // Checked after parsing, which resolves any `..` in it.
    const url = new URL(`${gateway.url}/api${request.url}`);
    const [, server] = ROUTE.exec(url.pathname) ?? [];
    if (!server || (method !== 'GET' && READ_ONLY.includes(server)))
      throw new Refusal(404, 'not_found', 'There is no such route.');

    const headers = {
      authorization: `Bearer ${response.locals.accessToken}`,
      'content-type': request.get('content-type') ?? 'application/json',
    };
    const body =
      method === 'GET' ? undefined : await readRequestBody(request, response, MAX_BODY_BYTES);
    try {
      await gateway.routes.request(url, { method, headers, body }, (answer) =>
        send(answer, response),
      );
    } catch (error) {
      if (method === 'GET' || !(error instanceof OutboundError && error.mayHaveArrived))
        throw error;
      response.status(502).json({
        error: 'gateway',
        error_description: 'The gateway did not answer. Check whether the change was made.',
        outcome_unknown: true,
      } satisfies Failure);
    }
  };
}

async function send(
  { status, headers, body }: OutboundResponse,
  response: SignedIn,
): Promise<void> {
  // A file is taken whole, so that a slow line cannot use up the time that the gateway has to answer.
  // What has no length is an export of any size, and is passed on as it comes.
  const whole = headers['content-length'] ? Buffer.from(await body.arrayBuffer()) : undefined;
  for (const name of REPLY_HEADERS) {
    const value = headers[name];
    if (value) response.setHeader(name, value);
  }
  // This origin holds people's sessions, so nothing that a server sends may run on it as a page.
  response.status(status).set('content-security-policy', "sandbox; default-src 'none'");
  if (whole) response.end(whole);
  else await pipeline(body, response);
}
