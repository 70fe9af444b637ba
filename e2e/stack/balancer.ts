import { request as forward } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveOnLoopback } from '@kb/testkit';

export interface Balancer {
  url: string;
  /** How many replicas it is sending requests to. */
  ready: () => number;
  close: () => Promise<void>;
}

/** Gives each request to the next ready replica. It never retries, so it hides no failure. */
export async function startBalancer(replicas: string[], port?: number): Promise<Balancer> {
  const ready = new Set<string>();
  const closing = new AbortController();
  const probes = replicas.map(async (replica) => {
    for (; !closing.signal.aborted; await sleep(250)) {
      const answer = await fetch(`${replica}/ready`, { method: 'HEAD' }).catch(() => undefined);
      if (answer?.ok) ready.add(replica);
      else ready.delete(replica);
    }
  });

  let turn = 0;
  const server = await serveOnLoopback((request, response) => {
    const replica = [...ready][turn++ % ready.size];
    if (!replica) return void response.writeHead(503).end();
    const { method, headers, url: path } = request;
    const onward = forward(replica, { method, headers, path, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    response.on('close', () => onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  }, port);

  return {
    url: server.url,
    ready: () => ready.size,
    async close() {
      closing.abort();
      await Promise.all([server.close(), ...probes]);
    },
  };
}
