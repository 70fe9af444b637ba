import { json } from 'node:stream/consumers';
import { serveOnLoopback } from '@kb/testkit';

/** Collects what is posted to it, after turning the first `refusals` posts away. */
export async function startCollector(
  refusals = 0,
): Promise<{ url: string; received: unknown[]; close: () => Promise<void> }> {
  const received: unknown[] = [];
  let refused = 0;
  const { url, close } = await serveOnLoopback((request, response) => {
    void json(request).then((body) => {
      if (refused++ < refusals) response.statusCode = 500;
      else received.push(body);
      response.setHeader('content-type', 'application/json').end('{}');
    });
  });
  return { url, received, close };
}
