import { InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report } from '../output.ts';
import { request } from '../request.ts';

const approvalSchema = z.looseObject({
  status: z.string(),
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()),
});

export const approve = deploymentCommand('approve')
  .description('sign in as a demo account and approve a write (demo only)')
  .argument('<approval_url>', 'the link that the call returned', parseLink)
  .option('--decline', 'decline it instead')
  .action(async (link: URL, options: DeploymentOptions & { decline?: boolean }) => {
    if (!options.as) {
      throw new Error(
        'Open the link in a browser: no token can approve. In a demo, add --as ACCOUNT.',
      );
    }
    const json = { 'content-type': 'application/json', accept: 'application/json' };
    const session = await request(`${link.origin}/demo/session`, {
      method: 'POST',
      headers: json,
      body: JSON.stringify({ account: options.as }),
    });
    const cookies = session.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    const headers = { ...json, cookie: cookies.join('; ') };

    const shown = await request(link.href, { headers });
    const { csrf } = z.object({ csrf: z.string() }).parse(await shown.json());
    const body = JSON.stringify({ decision: options.decline ? 'decline' : 'approve', csrf });
    const decided = await request(link.href, { method: 'POST', headers, body });
    report(
      options,
      approvalSchema.parse(await decided.json()),
      ({ status, tool, arguments: args }) =>
        `${options.as} ${status} ${tool} ${JSON.stringify(args)}`,
    );
  });

function parseLink(text: string): URL {
  const link = URL.parse(text);
  if (link?.pathname.startsWith('/approvals/')) return link;
  throw new InvalidArgumentError('It looks like http://localhost:8080/approvals/ID.');
}
