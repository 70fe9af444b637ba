import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { z } from 'zod';
import { callApi, deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { notice, report, table } from '../output.ts';

const tally = z.looseObject({
  calls: z.number(),
  failures: z.number(),
  errors: z.number(),
  p95_ms: z.number().nullable(),
});
const releaseSchema = z.looseObject({
  server: z.string(),
  version: z.string(),
  phase: z.enum(['running', 'promoted', 'rolled_back', 'complete']),
  groups: z.array(z.string()),
  percent: z.number(),
  auto: z.boolean(),
  reason: z.string().optional(),
  judgement: z.looseObject({ why: z.string(), canary: tally, stable: tally }).optional(),
});
type Release = z.output<typeof releaseSchema>;

interface StartOptions extends DeploymentOptions {
  groups?: string;
  percent?: number;
  auto?: boolean;
  minCalls?: number;
  stepSeconds?: number;
  wait?: boolean;
}

const start = deploymentCommand('start')
  .description("smoke-test a server's canary and send it traffic; run it again to change the share")
  .argument('<server>')
  .option('--groups <groups>', 'everyone in these groups, separated by commas (default: it)')
  .option(
    '--percent <share>',
    'and this share of all people (default: 0, or 10 with --auto)',
    Number,
  )
  .option(
    '--auto',
    'step through 10%, 50% and 100%, then promote; roll back if it is worse than stable',
  )
  .option('--min-calls <count>', 'canary calls needed to pass a step (default: 100)', Number)
  .option('--step-seconds <seconds>', 'least time on a step (default: 60)', Number)
  .option('--wait', 'return only once it has ended, and fail if it was rolled back')
  .action(async (server: string, options: StartOptions) => {
    const { groups, percent, auto, minCalls: min_calls, stepSeconds: step_seconds } = options;
    if ([percent, min_calls, step_seconds].some(Number.isNaN))
      throw new Error('--percent, --min-calls and --step-seconds take numbers.');
    const plan = {
      groups: groups?.split(/[\s,]+/).filter(Boolean),
      percent,
      auto,
      min_calls,
      step_seconds,
    };
    let releases = await ask(options, `/${encodeURIComponent(server)}/start`, plan);

    for (let shown = ''; options.wait && releases[0]?.phase === 'running'; await sleep(2000)) {
      if (headline(releases[0]) !== shown) notice((shown = headline(releases[0])));
      releases = (await ask(options, '')).filter((release) => release.server === server);
    }
    if (releases[0]?.phase === 'rolled_back') process.exitCode = 1;
    show(options, releases);
  });

const status = deploymentCommand('status')
  .description('show each release, and how the canary compares with stable')
  .argument('[server]')
  .action(async (server: string | undefined, options: DeploymentOptions) => {
    show(
      options,
      (await ask(options, '')).filter((release) => release.server === (server ?? release.server)),
    );
  });

const ending = (name: string, description: string): Command =>
  deploymentCommand(name)
    .description(description)
    .argument('<server>')
    .action(async (server: string, options: DeploymentOptions) =>
      show(options, await ask(options, `/${encodeURIComponent(server)}/${name}`, {})),
    );

export const canary = new Command('canary')
  .description('release a new version of a server to a few people first (for admins)')
  .addCommand(start)
  .addCommand(status)
  .addCommand(ending('promote', 'send all traffic to the canary'))
  .addCommand(ending('rollback', 'send all traffic to the stable version'));

async function ask(options: DeploymentOptions, path: string, body?: object): Promise<Release[]> {
  const response = await callApi(options, `/api/gateway/canary${path}`, {
    method: body ? 'POST' : 'GET',
    body,
  });
  return z.object({ releases: z.array(releaseSchema) }).parse(await response.json()).releases;
}

function headline({ server, version, phase, groups, percent, auto, reason }: Release): string {
  const state = {
    running: `takes ${percent}% of people${groups.length > 0 ? ` and the groups [${groups.join(', ')}]` : ''}${auto ? ', and steps up by itself' : ''}`,
    promoted: `was promoted: ${reason}. Deploy it as stable, then set its version in registry.yaml`,
    rolled_back: `was rolled back: ${reason}`,
    complete: 'is now the stable version',
  }[phase];
  return `${server} ${version} ${state}.`;
}

function show(options: DeploymentOptions, releases: Release[]): void {
  const describe = (release: Release): string => {
    const { judgement } = release;
    if (!judgement) return headline(release);
    const rows = (['stable', 'canary'] as const).map((side) => {
      const { calls, failures, errors, p95_ms } = judgement[side];
      return [side, calls, failures, errors, p95_ms ?? '-'].map(String);
    });
    return `${headline(release)}\n${table([['', 'calls', 'failures', 'errors', 'p95 ms'], ...rows])}\nSo far: ${judgement.why}.`;
  };
  report(
    options,
    { releases },
    () => releases.map(describe).join('\n\n') || 'No canary has been started.',
  );
}
