import type { IncomingMessage, ServerResponse } from 'node:http';
import { sendJson } from '@kb/runtime';
import {
  classifyInboundRequest,
  isJsonContentType,
  type JSONRPCNotification,
  type ProtocolError,
  ProtocolErrorCode,
  type RequestId,
  type Result,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import type { Call } from './call.ts';

/** The revision with no handshake. Every older one is "legacy", as the SDK calls it. */
export const MODERN_REVISION = '2026-07-28';
export type Era = 'modern' | 'legacy';

const BASE64_HEADER = /^=\?base64\?(.*)\?=$/;

export function headerOf({ headers }: IncomingMessage, name: string): string | undefined {
  return headers[name]?.toString();
}

/** A name as an `Mcp-Name` or `Mcp-Param` header carries it. */
export function encodeHeader(value: string): string {
  const isPlain = /^[!-~](?:[ -~]*[!-~])?$/.test(value) && !BASE64_HEADER.test(value);
  return isPlain ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

function decodeHeader(header: string | undefined): string | undefined {
  const encoded = BASE64_HEADER.exec(header ?? '')?.[1];
  return encoded === undefined ? header : Buffer.from(encoded, 'base64').toString();
}

/** The era of a call that is framed as the protocol demands, and undefined for any other. */
export function eraOf(request: IncomingMessage, body: unknown, call: Call): Era | undefined {
  if (!isJsonContentType(headerOf(request, 'content-type'))) return undefined;
  const version = headerOf(request, 'mcp-protocol-version');
  const method = headerOf(request, 'mcp-method');
  const route = classifyInboundRequest({
    httpMethod: request.method ?? '',
    protocolVersionHeader: version,
    mcpMethodHeader: method,
    body,
  });
  if (route.kind === 'legacy' && route.reason === 'no-claim') {
    return version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version)
      ? 'legacy'
      : undefined;
  }
  const agrees =
    route.kind === 'modern' &&
    route.messageKind === 'request' &&
    version === MODERN_REVISION &&
    method === call.method &&
    (call.method === 'completion/complete' ||
      (decodeHeader(headerOf(request, 'mcp-name')) ?? '') === call.name);
  return agrees ? 'modern' : undefined;
}

export interface Responder {
  /** Turns the response into an event stream, if it is not one yet. */
  notify: (notification: JSONRPCNotification) => void;
  succeed: (result: Result) => void;
  fail: (error: ProtocolError) => void;
}

/** Writes one call's answer as its era expects it. */
export function respondTo(
  response: ServerResponse,
  { id, method, era }: { id: RequestId; method: string; era: Era },
  serverInfo: object,
): Responder {
  const event = (message: object): string => `event: message\ndata: ${JSON.stringify(message)}\n\n`;
  const end = (status: number, outcome: object): void => {
    const message = { jsonrpc: '2.0', id, ...outcome };
    if (response.headersSent) response.end(event(message));
    else sendJson(response, status, message);
  };

  return {
    notify(notification) {
      if (!response.headersSent) {
        response.writeHead(200, {
          'content-type': 'text/event-stream',
          'cache-control': 'no-store',
          'x-accel-buffering': 'no',
        });
      }
      response.write(event(notification));
    },
    succeed({ resultType = 'complete', ttlMs = 0, cacheScope: _upstream, ...result }) {
      if (era === 'legacy') return end(200, { result });
      // What a person may read depends on who they are, so no shared cache may keep it.
      const hint = method === 'resources/read' &&
        resultType === 'complete' && { ttlMs, cacheScope: 'private' };
      const _meta = { ...result._meta, [SERVER_INFO_META_KEY]: serverInfo };
      end(200, { result: { ...result, resultType, ...hint, _meta } });
    },
    fail({ code, message, data }) {
      const lacksCapability =
        era === 'modern' && code === Number(ProtocolErrorCode.MissingRequiredClientCapability);
      end(lacksCapability ? 400 : 200, { error: { code, message, data } });
    },
  };
}
