import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answer, toolboxOf } from '@kb/agent';
import { z } from 'zod';
import { type DeploymentOptions, withClient } from '../deployment.ts';
import { withAgent } from '../local-agent.ts';
import { runKbWorker } from './kb-worker.ts';
import { patient } from './patient.ts';
import { progressMeter } from './progress.ts';
import type { Question } from './question-sets.ts';
import type { Outcome } from './scores.ts';

const workerLine = z.union([
  z.object({ progress: z.string() }),
  z.object({ paths: z.array(z.string()), confidence: z.string() }),
]);

/** Indexes a corpus with kb-server's own code and settings, apart from any deployment's data. */
export async function searchCorpus(
  corpus: string,
  questions: Question[],
  { data, database }: { data?: string; database?: string },
): Promise<Outcome[]> {
  const KB_DATA_DIR = data ?? mkdtempSync(join(tmpdir(), 'kb-eval-'));
  const options = {
    input: questions.map(({ text }) => text),
    env: { KB_DATA_DIR, DATABASE_URL: database },
  };
  const show = progressMeter();
  const outcomes: Outcome[] = [];
  try {
    for await (const received of runKbWorker('search-corpus', corpus, options)) {
      const line = workerLine.parse(received);
      const question = questions[outcomes.length];

      if ('paths' in line && question)
        outcomes.push({ ...question, paths: line.paths, answered: line.confidence === 'high' });
      show(
        'progress' in line ? line.progress : `Question ${outcomes.length} of ${questions.length}`,
      );
    }
    return outcomes;
  } finally {
    if (!data) rmSync(KB_DATA_DIR, { recursive: true, force: true });
  }
}

const searchResult = z.object({
  hits: z.array(z.object({ path: z.string() })),
  confidence: z.string(),
});

/** Puts each question to a deployment: to `search_kb`, or with `ask` to the whole assistant. */
export function askDeployment(
  options: DeploymentOptions & { ask?: boolean },
  questions: Question[],
): Promise<Outcome[]> {
  return withAgent((agent) =>
    withClient(options, async (client) => {
      const toolbox = toolboxOf(patient(client));
      async function run(question: string): Promise<Pick<Outcome, 'paths' | 'answered'>> {
        if (options.ask) {
          const { answered, citations } = await answer(agent, { question, toolbox });
          return {
            answered,
            paths: [...new Set(citations.flatMap(({ verified, path }) => (verified ? path : [])))],
          };
        }
        const { isError, text, data } = await toolbox.call('search_kb', {
          query: question,
          top_k: 10,
        });
        if (isError) throw new Error(`"${question}" failed: ${text}`);
        const { hits, confidence } = searchResult.parse(data);
        return { paths: hits.map(({ path }) => path), answered: confidence === 'high' };
      }

      const show = progressMeter();
      const outcomes: Outcome[] = [];
      for (const question of questions) {
        show(`Question ${outcomes.length + 1} of ${questions.length}`);
        outcomes.push({ ...question, ...(await run(question.text)) });
      }
      return outcomes;
    }),
  );
}
