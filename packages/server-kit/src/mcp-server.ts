import type { Caller } from '@kb/auth-audit';
import { inServerSpan } from '@kb/runtime';
import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
} from '@modelcontextprotocol/server';
import { type Call, META, toolFailure } from './endpoint/call.ts';
import type { Listing } from './listing.ts';
import type { Failure, Success } from './pipeline.ts';

export interface McpServerOptions {
  info: { name: string; version: string };
  listing: Listing;
  identify: () => Promise<Caller>;
  takeCall: (request: unknown) => Call | undefined;
  serve: (call: Call) => Promise<Success | Failure>;
}

/**
 * Puts the pipeline's outcomes into MCP's envelopes. It uses the SDK's low-level server, because
 * the high-level one answers unknown tools and bad arguments itself, where nothing audits them.
 */
export function createMcpServer({
  info,
  listing,
  identify,
  takeCall,
  serve,
}: McpServerOptions): Server {
  const { tools, resourceTemplates, prompts } = listing;
  const server = new Server(info, { capabilities: { tools: {}, resources: {}, prompts: {} } });

  function answer(request: unknown): Promise<Success | Failure> {
    const call = takeCall(request);
    if (!call) throw new ProtocolError(ProtocolErrorCode.InvalidRequest, 'The call was withdrawn.');
    return inServerSpan(call.method, call.traceparent, () => serve(call));
  }

  const listed = <T>(result: T): Promise<T> => identify().then(() => result);
  server.setRequestHandler('tools/list', () => listed({ tools }));
  server.setRequestHandler('prompts/list', () => listed({ prompts }));
  server.setRequestHandler('resources/list', () => listed({ resources: [] }));
  server.setRequestHandler('resources/templates/list', () => listed({ resourceTemplates }));

  server.setRequestHandler('tools/call', async (request) => {
    const outcome = await answer(request);
    if (outcome.result !== 'ok') {
      if (outcome.reason === 'unknown_name') throw protocolError(outcome);
      return toolFailure(outcome);
    }
    const links = outcome.links.map((link) => ({ type: 'resource_link' as const, ...link }));
    return {
      content: [{ type: 'text', text: outcome.text }, ...links],
      structuredContent: outcome.output,
      _meta: { [META.touched]: outcome.touched },
    };
  });

  server.setRequestHandler('resources/read', async (request) => {
    const { uri } = request.params;
    const outcome = await answer(request);
    if (outcome.result !== 'ok') {
      const isMissing = outcome.reason === 'unknown_name' || outcome.reason === 'not_found';
      throw isMissing ? new ResourceNotFoundError(uri) : protocolError(outcome);
    }
    return {
      contents: [{ uri, mimeType: 'application/json', text: outcome.text }],
      _meta: { [META.touched]: outcome.touched },
    };
  });

  server.setRequestHandler('prompts/get', async (request) => {
    const outcome = await answer(request);
    if (outcome.result !== 'ok') throw protocolError(outcome);
    return {
      messages: [{ role: 'user', content: { type: 'text', text: outcome.text } }],
      _meta: { [META.touched]: outcome.touched },
    };
  });

  return server;
}

function protocolError({ result, reason, text }: Failure): ProtocolError {
  const isOurs = reason === 'internal' || result === 'unavailable';
  const code = isOurs ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
  return new ProtocolError(code, text, { result, reason });
}
