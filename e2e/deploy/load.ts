import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@kb/runtime';
import { z } from 'zod';
import { demoToken } from '../demo.ts';
import { callOverHttp } from '../load/caller.ts';

/** The group `it` is always on the canary, so it has several calls under way. */
const PEOPLE = ['it', 'it', 'it', 'engineer', 'engineer2', 'finance', 'hr'];
const QUESTIONS = ['annual leave', '陪产假', 'reset my password', 'travel meals', 'VPN', 'parking'];
const PAUSE_MS = 200;

const found = z.object({
  hits: z.array(z.object({ source_id: z.string(), snippet: z.string() })).min(1),
});

export interface Loaded<T> {
  outcome: T;
  calls: number;
  /** What each failed call was answered. No call is retried. */
  failures: string[];
  seconds: number;
}

/** Runs `work` while people search, check quotes, read tickets and leave, and open the chat. */
export async function underLoad<T>(origin: string, work: () => Promise<T>): Promise<Loaded<T>> {
  const tokens = await Promise.all(PEOPLE.map((person) => demoToken(origin, person)));
  const done = new AbortController();
  const failures: string[] = [];
  let calls = 0;

  async function round(token: string, query: string): Promise<void> {
    async function call(tool: string, args = {}): Promise<unknown> {
      calls++;
      const { data, text } = await callOverHttp(`${origin}/mcp`, tool, args, {
        token,
        revision: '2025-11-25',
      });
      if (!data) throw new Error(`${tool}: ${text}`);
      await sleep(PAUSE_MS);
      return data;
    }
    const { hits } = found.parse(await call('search_kb', { query, top_k: 2 }));
    const citations = hits.map(({ source_id, snippet }) => ({ source_id, quote: snippet }));
    await call('verify_citations', { citations });
    await call('list_my_tickets');
    await call('get_my_leave_balance');
    const page = await fetch(origin, { method: 'HEAD' });
    if (!page.ok) throw new Error(`The chat page answered ${page.status}.`);
  }

  const people = tokens.map(async (token, turn) => {
    while (!done.signal.aborted) {
      await round(token, QUESTIONS[turn++ % QUESTIONS.length] ?? '').catch((error: unknown) => {
        failures.push(messageOf(error instanceof Error ? (error.cause ?? error) : error));
        return sleep(PAUSE_MS);
      });
    }
  });
  const startedAt = performance.now();
  const outcome = await work().finally(() => done.abort());
  const seconds = (performance.now() - startedAt) / 1000;
  await Promise.all(people);
  return { outcome, calls, failures, seconds };
}
