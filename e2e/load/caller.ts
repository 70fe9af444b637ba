import { request } from 'undici';
import { z } from 'zod';

/** What came back from one tool call. */
export interface Answer {
  status: number;
  /** The structured result of a call that succeeded. */
  data?: Record<string, unknown>;
  /** The code of a call that did not, and how long it was told to wait. */
  reason?: string;
  retryAfterSeconds?: number;
  text: string;
}

export interface CallOptions {
  token?: string;
  traceId?: string;
  signal?: AbortSignal;
  revision?: '2026-07-28' | '2025-11-25';
}

const codes = z.object({ reason: z.string(), retry_after_seconds: z.number().optional() });
const replySchema = z.object({
  result: z
    .object({
      isError: z.boolean().optional(),
      structuredContent: z.record(z.string(), z.unknown()).nullish(),
      _meta: z.object({ 'kb-assistant/failure': codes.optional() }).nullish(),
    })
    .optional(),
  error: z
    .object({ data: codes.optional().catch(undefined) })
    .optional()
    .catch(undefined),
});

/**
 * One tool call, framed by hand. The SDK's client costs more than the server that it calls, so load
 * made with it would measure the client. A connection that fails is thrown.
 */
export async function callOverHttp(
  url: string,
  name: string,
  args: object,
  { token, traceId, signal, revision = '2026-07-28' }: CallOptions,
): Promise<Answer> {
  const isModern = revision === '2026-07-28';
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientInfo': { name: 'load', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const {
    statusCode: status,
    headers,
    body,
  } = await request(url, {
    method: 'POST',
    signal,
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': revision,
      ...(isModern && { 'mcp-method': 'tools/call', 'mcp-name': name }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(traceId && { traceparent: `00-${traceId}-${traceId.slice(16)}-01` }),
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: args, ...(isModern && { _meta }) },
    }),
  });
  const text = await body.text();
  const { result, error } = replySchema.parse(JSON.parse(/^data: (.*)$/m.exec(text)?.[1] ?? text));
  if (result && !result.isError) return { status, text, data: result.structuredContent ?? {} };
  const failure = result?._meta?.['kb-assistant/failure'] ?? error?.data;
  const retryAfterSeconds =
    failure?.retry_after_seconds ?? (Number(headers['retry-after']) || undefined);
  return { status, text, reason: failure?.reason ?? 'unexplained', retryAfterSeconds };
}
