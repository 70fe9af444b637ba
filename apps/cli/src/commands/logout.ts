import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report } from '../output.ts';
import { revoke } from '../sign-in/oauth.ts';
import { withSavedSignIn } from '../sign-in/saved.ts';

export const logout = deploymentCommand('logout')
  .description("revoke this computer's sign-in, and forget it")
  .action((options: DeploymentOptions) =>
    withSavedSignIn(options.url, async ({ current, forget }) => {
      // Revoked first: a token that is forgotten here but still valid could never be revoked.
      if (current) await revoke(options.url, current);
      forget();
      report(options, { revoked: current !== undefined }, ({ revoked }) =>
        revoked ? `Signed out of ${options.url}.` : `You were not signed in to ${options.url}.`,
      );
    }),
  );
