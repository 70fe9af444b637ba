import { relative } from 'node:path';
import { firstCalls, toolboxOf } from '@kb/agent';
import { isExpected, readSamples, shippedSampleFiles } from '../call-samples.ts';
import { deploymentCommand, type DeploymentOptions, withClient } from '../deployment.ts';
import { progressMeter } from '../knowledge/progress.ts';
import { withAgent } from '../local-agent.ts';
import { notice, report, table } from '../output.ts';
import { existingFile } from '../paths.ts';

interface FileScore {
  file: string;
  samples: number;
  right: number;
  wrong: { request: string; expected: string | null; got: string[] }[];
}

export const evalCalls = deploymentCommand('calls')
  .description('score the model in KB_MODEL on making the right call for a request; no call is run')
  .argument('[files...]', "lists of {request, tool, arguments, mentions}; by default each server's")
  .action(async (files: string[], options: DeploymentOptions) => {
    const sets = (files.length > 0 ? files : shippedSampleFiles()).map((path) => ({
      file: relative('.', path),
      samples: readSamples(existingFile(path)),
    }));

    const scores = await withAgent(async ({ model }) => {
      if (!model) throw new Error('This needs a model. Set KB_MODEL and KB_MODEL_URL.');
      const tools = await withClient(options, (client) => toolboxOf(client).list());
      const schemas = new Map(tools.map(({ name, inputSchema }) => [name, inputSchema]));
      const show = progressMeter();
      const scored: FileScore[] = [];

      for (const { file, samples } of sets) {
        const absent = samples.find(({ tool }) => tool !== null && !schemas.has(tool));
        if (absent) {
          notice(`Skipped ${file}: this account is not offered ${absent.tool}.`);
          continue;
        }
        const wrong: FileScore['wrong'] = [];
        for (const [index, sample] of samples.entries()) {
          show(`${file}: sample ${index + 1} of ${samples.length}`);
          const calls = await firstCalls(model, tools, sample.request);
          if (isExpected(sample, calls, schemas.get(sample.tool ?? ''))) continue;
          const got = calls.map(({ name, input }) => `${name} ${JSON.stringify(input)}`);
          wrong.push({ request: sample.request, expected: sample.tool, got });
        }
        scored.push({ file, samples: samples.length, right: samples.length - wrong.length, wrong });
      }
      return scored;
    });
    if (scores.length === 0) throw new Error('No sample could be run.');
    report(options, scores, describe);
  });

function describe(scores: FileScore[]): string {
  const misses = scores
    .flatMap(({ wrong }) => wrong)
    .map(
      ({ request, expected, got }) =>
        `${request}\n  expected ${expected ?? 'no call'}, got ${got.join('; ') || 'no call'}`,
    );
  const totals = scores.map(({ file, right, samples }) => [file, `${right} of ${samples} right`]);
  return [...misses, table(totals)].join('\n\n');
}
