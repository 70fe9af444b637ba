import { setTimeout as sleep } from 'node:timers/promises';
import { passOn } from '@kb/runtime';
import { serveOnLoopback } from '@kb/testkit';

export interface Balancer {
  url: string;
  /** How many replicas it is sending requests to. */
  ready: () => number;
  close: () => Promise<void>;
}

/** Gives each request to the next ready replica. It never retries, so it hides no failure. */
export async function startBalancer(replicas: string[]): Promise<Balancer> {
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
    passOn(request, response, replica);
  });

  return {
    url: server.url,
    ready: () => ready.size,
    async close() {
      closing.abort();
      await Promise.all([server.close(), ...probes]);
    },
  };
}
