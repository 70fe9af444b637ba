import { readConfigFile } from '@kb/runtime';
import { tokenFor } from '../credentials.ts';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report } from '../output.ts';
import { existingFile } from '../paths.ts';
import { evidenceSchema, gatherEvidence } from '../verify/evidence.ts';
import { reportOf } from '../verify/report.ts';
import { targetAt } from '../verify/target.ts';

export const verify = deploymentCommand('verify')
  .summary('write a report for a security reviewer (for admins)')
  .description(
    'Prints a Markdown report on who can call what, bad tokens, the audit chain, the tool lock and demo mode. It changes no business data. Exits with 1 if a check fails.',
  )
  .option(
    '--against <file>',
    'the --json output of the last review: fail if a rule or a limit has changed',
    existingFile,
  )
  .action(async (options: DeploymentOptions & { against?: string }) => {
    const reviewed = options.against ? readConfigFile(options.against, evidenceSchema) : undefined;
    const evidence = await gatherEvidence(targetAt(options.url, await tokenFor(options)), reviewed);
    report(options, evidence, reportOf);
    if (!evidence.ok) process.exitCode = 1;
  });
