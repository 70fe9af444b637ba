import type { AuditResult } from '@kb/auth-audit';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';

/** The `_meta` keys that this project adds to MCP. */
export const META = {
  /** On a request: an id that groups one conversation's calls in the audit log. */
  conversation: 'kb-assistant/conversation',
  /** On a request from the gateway: signed proof that a human approved it. */
  approval: 'kb-assistant/approval',
  /** On a result: the ids of the documents and tickets that it drew on. */
  touched: 'kb-assistant/touched',
  /** On a failed result: `{result, reason}`, as the audit record has them. */
  failure: 'kb-assistant/failure',
} as const;

/** A request that runs business code, in one shape for tools, resources and prompts. */
export interface Call {
  method: 'tools/call' | 'resources/read' | 'prompts/get';
  /** The tool's or prompt's name, or the resource's URI. */
  name: string;
  arguments: Record<string, unknown>;
  conversation?: string;
  traceparent?: string;
  approvalProof?: string;
}

const optionalText = z.string().optional().catch(undefined);
const requestSchema = z.object({
  method: z.enum(['tools/call', 'resources/read', 'prompts/get']),
  params: z
    .object({
      name: optionalText,
      uri: optionalText,
      arguments: z.record(z.string(), z.unknown()).catch({}),
      _meta: z
        .object({
          traceparent: optionalText,
          [META.conversation]: optionalText,
          [META.approval]: optionalText,
        })
        .catch({}),
    })
    .prefault({ arguments: {}, _meta: {} }),
});

/** Reads a call from a JSON-RPC body. Headers are never consulted: an older client's may be false. */
export function readCall(message: unknown): Call | undefined {
  const request = requestSchema.safeParse(message).data;
  if (!request) return undefined;
  const { method, params } = request;
  return {
    method,
    name: (method === 'resources/read' ? params.uri : params.name) ?? '',
    arguments: params.arguments,
    conversation: params._meta[META.conversation],
    traceparent: params._meta.traceparent,
    approvalProof: params._meta[META.approval],
  };
}

/** A failed tool result: words for the model, and codes for programs. */
export function toolFailure({
  text,
  ...failure
}: {
  result: AuditResult;
  reason: string;
  text: string;
}): CallToolResult {
  return { isError: true, content: [{ type: 'text', text }], _meta: { [META.failure]: failure } };
}
