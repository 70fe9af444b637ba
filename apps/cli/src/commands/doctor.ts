import type { Command } from 'commander';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { describeDiagnosis, failuresOf } from '../doctor/report.ts';
import { diagnoseRunning } from '../doctor/running.ts';
import { diagnoseSettings } from '../doctor/settings.ts';
import { report } from '../output.ts';
import { existingFile } from '../paths.ts';
import { readSettings } from '../settings-file.ts';

interface DoctorOptions extends DeploymentOptions {
  token?: string;
  env?: string;
  data: string;
}

export const doctor = deploymentCommand('doctor')
  .summary('check settings, databases, sign-in, the model and each connected system')
  .description(
    'Checks the settings in this environment, without starting anything. With --url, --as or a token, checks a running deployment and explains the token. Exits with 1 if a check fails.',
  )
  .argument('[services...]', 'check the settings of these only, such as hr-server')
  .option('--token <token>', 'an access token to explain; KB_TOKEN keeps it out of your history')
  .option('--env <file>', 'read settings from this file too', existingFile)
  .option('--data <dir>', "the demo's data folder", '.data')
  .action(async (services: string[], options: DoctorOptions, command: Command) => {
    for (const [name, value] of Object.entries(options.env ? readSettings(options.env) : {}))
      process.env[name] ||= value;
    const token = options.token?.trim().replace(/^Bearer /i, '');
    const namesDeployment =
      command.getOptionValueSource('url') !== 'default' ||
      options.as ||
      token ||
      process.env.KB_TOKEN;
    const diagnosis =
      namesDeployment && services.length === 0 && !options.env
        ? await diagnoseRunning({ ...options, token })
        : await diagnoseSettings(services, options.data);

    const ok = failuresOf(diagnosis).length === 0;
    report(options, { ok, ...diagnosis }, describeDiagnosis);
    if (!ok) process.exitCode = 1;
  });
