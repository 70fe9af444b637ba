import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { createHttpServer } from '@kb/runtime';
import { z } from 'zod';

/** Serves `listener` on a loopback port, by default a free one. */
export async function serveOnLoopback(
  listener: RequestListener,
  wantedPort = 0,
): Promise<{ url: string; port: number; close: () => Promise<void> }> {
  const server = createHttpServer(listener).listen(wantedPort, '127.0.0.1');
  await once(server, 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
