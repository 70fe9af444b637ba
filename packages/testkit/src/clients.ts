import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { z } from 'zod';

/** The newest protocol revision of each SDK generation. End-to-end tests run with both. */
export const generations = ['2026-07-28', '2025-11-25'] as const;
export type Generation = (typeof generations)[number];

const info = { name: 'kb-test', version: '1.0.0' };

/** A real MCP client: version 2 of the SDK for 2026-07-28, and version 1 for 2025-11-25. */
export async function connectClient(
  url: string,
  token: string,
  generation: Generation = '2026-07-28',
): Promise<Client | OlderClient> {
  const options = { requestInit: { headers: { authorization: `Bearer ${token}` } } };
  if (generation === '2025-11-25') {
    const client = new OlderClient(info);
    await client.connect(new OlderTransport(new URL(url), options));
    return client;
  }
  const client = new Client(info, { versionNegotiation: { mode: { pin: generation } } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), options));
  return client;
}

const resultSchema = z.object({
  isError: z.boolean().default(false),
  content: z.array(z.looseObject({ type: z.string(), text: z.string().optional() })),
  structuredContent: z.record(z.string(), z.unknown()).optional(),
});

export interface ToolReply {
  isError: boolean;
  text: string;
  content: z.output<typeof resultSchema>['content'];
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read any field and assert on it
  data: any;
}

/** Calls a tool and flattens the result for assertions. */
export async function callTool(
  client: Client | OlderClient,
  name: string,
  args: Record<string, unknown> = {},
  _meta?: Record<string, unknown>,
): Promise<ToolReply> {
  const result = await client.callTool({ name, arguments: args, _meta });
  const { isError, content, structuredContent } = resultSchema.parse(result);
  const text = content.flatMap((block) => block.text ?? []).join('\n');
  return { isError, text, content, data: structuredContent };
}

/** Posts a body to an MCP endpoint as a 2025 client would, for tests of HTTP status and headers. */
export function postRpc(
  url: string,
  token: string | undefined,
  body: unknown,
  headers: Record<string, string> = {},
): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

export function toolCallRequest(name: string, args: Record<string, unknown> = {}): object {
  return { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } };
}
