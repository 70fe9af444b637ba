import type { Outbound } from '@kb/runtime';

/** Like `outbound.fetch`, but the response is handed over while its body is still arriving. */
export function streamingFetch(outbound: Outbound): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const options = {
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: await request.text(),
      signal: init?.signal ?? undefined,
    };
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const writer = writable.getWriter();

    return new Promise((resolve, reject) => {
      outbound
        .request(request.url, options, async ({ status, headers, body }) => {
          const type = String(headers['content-type']);
          resolve(new Response(readable, { status, headers: { 'content-type': type } }));
          for await (const chunk of body as AsyncIterable<Uint8Array>) await writer.write(chunk);
          await writer.close();
        })
        .catch((error: unknown) => {
          reject(error);
          return writer.abort(error);
        });
    });
  };
}
