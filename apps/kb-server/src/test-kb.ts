import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '@kb/auth-audit';
import type { Environment } from '@kb/runtime';
import { startTestServer, type TestServer } from '@kb/testkit';
import { z } from 'zod';
import { kbServer } from './server.ts';
import { searchKb } from './tools/search-kb.ts';

export interface TestKb extends TestServer {
  search: (query: string, caller?: Partial<Caller>) => Promise<z.output<typeof searchKb.output>>;
  paths: (query: string, caller?: Partial<Caller>) => Promise<string[]>;
  api: (
    route: string,
    body?: unknown,
    scopes?: string[],
  ) => Promise<{ status: number; body: unknown }>;
  /** Resolves with `/health` once nothing awaits indexing or embedding. */
  indexed: () => Promise<unknown>;
}

export const patiently = { timeout: 45_000 };

/** A kb-server for a test, on keywords only unless `env` says otherwise. */
export async function startKb(env: Environment = {}): Promise<TestKb> {
  const server = await startTestServer(kbServer, {
    KB_EMBEDDINGS: 'off',
    KB_RERANKER: 'off',
    ...env,
  });
  const search: TestKb['search'] = async (query, caller) =>
    searchKb.output.parse((await server.call('search_kb', { query }, caller)).data);
  const idle = z.object({ index: z.object({ pending: z.literal(0) }) });

  return {
    ...server,
    search,
    paths: async (query, caller) => (await search(query, caller)).hits.map(({ path }) => path),
    async api(route, body, scopes = ['kb:write', 'kb:reports']) {
      const [method, path] = route.split(' ');
      const headers = { authorization: `Bearer ${await server.token({ scopes })}` };
      const response = await fetch(`${server.origin}/api${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    },
    async indexed() {
      for (;;) {
        const isReady = (await fetch(`${server.origin}/ready`)).ok;
        const health = await (await fetch(`${server.origin}/health`)).json();
        if (isReady && idle.safeParse(health).success) return health;
        await sleep(100);
      }
    },
  };
}
