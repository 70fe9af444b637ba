import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

// The baseline: the official SDK with one tool, on Node's own HTTP server, with no checks and no log.
const message = z.object({ text: z.string() });
const handle = toNodeHandler(
  createMcpHandler(() => {
    const server = new McpServer({ name: 'bare', version: '1.0.0' });
    server.registerTool('echo', { inputSchema: message, outputSchema: message }, ({ text }) => ({
      content: [{ type: 'text', text }],
      structuredContent: { text },
    }));
    return server;
  }),
);

createServer((request, response) => {
  if (request.url === '/ready') response.end();
  else void handle(request, response);
}).listen(Number(process.env.PORT), '127.0.0.1');
process.on('disconnect', () => process.exit());
