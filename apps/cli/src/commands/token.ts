import { demoToken } from '../credentials.ts';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report } from '../output.ts';

export const token = deploymentCommand('token')
  .description("print a demo account's access token (demo only)")
  .argument('<account>', 'such as engineer')
  .option('--audience <server>', 'a token for one server, as if the gateway had exchanged it')
  .action(async (account: string, options: DeploymentOptions & { audience?: string }) => {
    const access_token = await demoToken(options.url, account, options.audience);
    report(options, { access_token }, () => access_token);
  });
