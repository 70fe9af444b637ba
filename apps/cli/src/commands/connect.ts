import type { AuthProvider } from '@modelcontextprotocol/client';
import { bridge } from '../bridge.ts';
import { NotSignedIn, tokenFor } from '../credentials.ts';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { signInWithBrowser } from '../sign-in/in-browser.ts';

type Options = DeploymentOptions & { browser: boolean };

export const connect = deploymentCommand('connect')
  .description('serve the deployment on stdio, for an MCP client that cannot reach its address')
  .option('--no-browser', 'when a sign-in is needed, only print the address to open')
  .action((options: Options) => bridge(new URL(`${options.url}/mcp`), signedIn(options)));

/** The client that starts this has no terminal, so a missing sign-in opens the browser itself. */
function signedIn(options: Options): AuthProvider {
  let latest: string | undefined;
  let signingIn: Promise<unknown> | undefined;

  async function token(refused?: string): Promise<string> {
    try {
      return (latest = await tokenFor(options, refused));
    } catch (error) {
      if (!(error instanceof NotSignedIn)) throw error;
      signingIn ??= signInWithBrowser(options.url, options.browser);
      await signingIn.finally(() => (signingIn = undefined));
      return (latest = await tokenFor(options));
    }
  }
  return {
    token: () => token(),
    async onUnauthorized() {
      await token(latest);
    },
  };
}
