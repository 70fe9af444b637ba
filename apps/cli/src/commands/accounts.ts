import { Command } from 'commander';
import { z } from 'zod';
import { callApi, deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report, table } from '../output.ts';

const BLOCKS = '/api/identity/blocks';
const WHO = 'an id, an email or a username';

const account = z.looseObject({ id: z.string(), name: z.string().optional() });
const blocks = z.object({
  blocks: z.array(
    account.extend({ blocked_at: z.string(), blocked_by: z.string(), reason: z.string() }),
  ),
});

const label = ({ id, name }: z.output<typeof account>): string => (name ? `${name} (${id})` : id);

const block = deploymentCommand('block')
  .description("end an account's access everywhere, within a minute")
  .argument('<account>', WHO)
  .option('--reason <text>', 'kept with the block')
  .action(async (who: string, options: DeploymentOptions & { reason?: string }) => {
    const request = { method: 'PUT', body: { reason: options.reason } };
    const response = await callApi(options, `${BLOCKS}/${encodeURIComponent(who)}`, request);
    report(options, account.parse(await response.json()), (found) => `Blocked ${label(found)}.`);
  });

const unblock = deploymentCommand('unblock')
  .description('let a blocked account sign in again')
  .argument('<account>', WHO)
  .action(async (who: string, options: DeploymentOptions) => {
    const request = { method: 'DELETE' };
    const response = await callApi(options, `${BLOCKS}/${encodeURIComponent(who)}`, request);
    report(options, account.parse(await response.json()), (found) => `Unblocked ${label(found)}.`);
  });

const blocked = deploymentCommand('blocked')
  .description('list the blocked accounts')
  .action(async (options: DeploymentOptions) => {
    const response = await callApi(options, BLOCKS);
    report(options, blocks.parse(await response.json()), (list) => {
      const rows = list.blocks.map((row) => [
        label(row),
        row.blocked_at,
        row.blocked_by,
        row.reason,
      ]);
      return rows.length > 0
        ? table([['ACCOUNT', 'SINCE', 'BY', 'REASON'], ...rows])
        : 'Nobody is blocked.';
    });
  });

export const accounts = new Command('accounts')
  .description('block and unblock people and machines (admins)')
  .addCommand(block)
  .addCommand(unblock)
  .addCommand(blocked);
