import {
  request as forward,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http';
import { pipeline } from 'node:stream';

/** Relays a request to a plain HTTP origin, and its answer back. It never retries. */
export function passOn(
  request: IncomingMessage,
  response: ServerResponse,
  origin: string,
  { path = request.url, headers }: { path?: string; headers?: OutgoingHttpHeaders } = {},
): void {
  const onward = forward(origin, {
    method: request.method,
    path,
    headers: { ...forNextHop(request), ...headers },
    agent: false,
  });
  onward.on('response', (answer) => {
    response.writeHead(answer.statusCode ?? 502, forNextHop(answer)).flushHeaders();
    pipeline(answer, response, () => {});
  });
  onward.on('error', () => response.destroy());
  response.on('close', () => onward.destroy());
  request.pipe(onward);
}

/** Told how long another connection stays open, a client would reuse ours just as it closes. */
function forNextHop({ headers }: IncomingMessage): OutgoingHttpHeaders {
  const { connection: _connection, 'keep-alive': _keepAlive, ...rest } = headers;
  return rest;
}
