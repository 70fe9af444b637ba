import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer, loadSkills, type Toolbox, toolboxOf } from '@kb/agent';
import type { Reply } from '@kb/agent/reply';
import { type Demo, startDemo } from '@kb/e2e/demo';
import { scratchFolder } from '@kb/testkit';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { parse } from 'yaml';
import { z } from 'zod';
import { printTable } from './figures.ts';

const OWN_FIGURES = ['hr-self-service/leave', 'hr-self-service/payslip'];
const requestsSchema = z.record(z.string(), z.array(z.string()));

interface Outcome {
  text: string;
  wanted: string;
  got: string;
  offered: boolean;
}

/**
 * Where requests go, by meaning and by keywords. KB_BENCH_REQUESTS names the file, which lists
 * requests under the Skill and action that should serve them. KB_BENCH_MISSES=1 prints each miss.
 */
export async function routing(): Promise<void> {
  const file = process.env.KB_BENCH_REQUESTS ?? 'bench/requests/measuring.yaml';
  const requests = Object.entries(requestsSchema.parse(parse(readFileSync(file, 'utf8')))).flatMap(
    ([wanted, texts]) => texts.map((text) => ({ wanted, text })),
  );
  const rows: (string | number)[][] = [];
  for (const by of ['meaning', 'keywords']) {
    const demo = await startDemo({
      docs: scratchFolder(),
      env: {
        KB_EMBEDDINGS: by === 'meaning' ? process.env.KB_EMBEDDINGS : 'off',
        KB_RERANKER: 'off',
        KB_RATE_LIMIT_PER_MINUTE: '100000',
      },
    });
    const outcomes = await route(demo, by, requests).finally(() => demo.stop());
    for (const language of ['English', 'Chinese']) {
      const own = outcomes.filter(
        ({ text }) => /\p{sc=Han}/u.test(text) === (language === 'Chinese'),
      );
      rows.push([by, language, ...shares(own)]);
    }
    for (const { text, wanted, got } of process.env.KB_BENCH_MISSES ? outcomes : [])
      if (got !== wanted) process.stdout.write(`${by}: ${text} went to ${got}, not ${wanted}\n`);
  }
  const columns = ['Own figures served', 'or offered', 'Shown unasked', 'All to the right action'];
  printTable(`Requests in ${file}`, ['By', 'Language', ...columns], rows);
}

async function route(
  demo: Demo,
  by: string,
  requests: Pick<Outcome, 'text' | 'wanted'>[],
): Promise<Outcome[]> {
  const client = new Client({ name: 'bench', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${await demo.token('engineer')}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL('/mcp', demo.origin), { requestInit }),
  );
  const live = toolboxOf(client);
  const tools = await live.list();
  const toolbox: Toolbox = { call: (...call) => live.call(...call), list: async () => tools };
  const probe = { texts: ['test'], classes: ['test'] };
  for (let tries = 0; (await live.call('match_examples', probe)).data.by !== by; tries++) {
    if (tries === 600) throw new Error('The embedding model did not load in ten minutes.');
    await sleep(1000);
  }

  const agent = { skills: loadSkills('skills') };
  // The first request embeds the examples, and on a slow machine is itself routed by keywords.
  for (const question of ['Hello', 'Hello', 'Hello']) await answer(agent, { question, toolbox });
  const outcomes: Outcome[] = [];
  for (const request of requests) {
    const reply = await answer(agent, { question: request.text, toolbox });
    outcomes.push({ ...request, got: actionOf(reply), offered: Boolean(reply.offers?.length) });
  }
  await client.close();
  return outcomes;
}

const actionOf = ({ skill, action }: Reply): string => [skill, action].filter(Boolean).join('/');

function shares(outcomes: Outcome[]): string[] {
  const share = (some: Outcome[], counts: (one: Outcome) => boolean): string =>
    `${some.filter(counts).length} of ${some.length}`;
  const own = outcomes.filter(({ wanted }) => OWN_FIGURES.includes(wanted));
  const others = outcomes.filter((one) => !own.includes(one));
  const isRight = ({ got, wanted }: Outcome): boolean => got === wanted;
  return [
    share(own, isRight),
    share(own, (one) => isRight(one) || one.offered),
    share(others, ({ got }) => OWN_FIGURES.includes(got)),
    share(outcomes, isRight),
  ];
}
