import { Server } from '@modelcontextprotocol/server';
import type { Listing } from './listing.ts';

/**
 * The SDK's low-level server, with the lists and no handler for calls. The high-level one would
 * answer unknown tools and bad arguments itself, where nothing audits them.
 */
export function listingServer(
  info: { name: string; version: string },
  { tools, resourceTemplates, prompts }: Listing,
  authenticate: () => Promise<unknown> = () => Promise.resolve(),
): Server {
  const server = new Server(info, { capabilities: { tools: {}, resources: {}, prompts: {} } });
  const listed = <T>(result: T): Promise<T> => authenticate().then(() => result);
  server.setRequestHandler('tools/list', () => listed({ tools }));
  server.setRequestHandler('prompts/list', () => listed({ prompts }));
  server.setRequestHandler('resources/list', () => listed({ resources: [] }));
  server.setRequestHandler('resources/templates/list', () => listed({ resourceTemplates }));
  return server;
}
