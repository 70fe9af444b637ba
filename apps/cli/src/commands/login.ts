import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report } from '../output.ts';
import { signInWithBrowser } from '../sign-in/in-browser.ts';

export const login = deploymentCommand('login')
  .description('sign in with a browser, and stay signed in for later commands')
  .option('--no-browser', 'only print the address to open')
  .action(async (options: DeploymentOptions & { browser: boolean }) => {
    if (options.as) throw new Error('--as needs no sign-in. Give it to the command that you run.');
    const { sub: account, name = account } = await signInWithBrowser(options.url, options.browser);
    report(options, { account, name }, () => `Signed in to ${options.url} as ${name}.`);
  });
