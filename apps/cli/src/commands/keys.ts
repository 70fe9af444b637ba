import { Command } from 'commander';
import { z } from 'zod';
import { callApi, deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report } from '../output.ts';

const rotate = deploymentCommand('rotate')
  .description('start signing tokens with a new key')
  .option('--revoke', 'also withdraw the old keys now, which makes every client refresh')
  .action(async (options: DeploymentOptions & { revoke?: boolean }) => {
    const request = { method: 'POST', body: { revoke: options.revoke } };
    const response = await callApi(options, '/api/identity/keys/rotate', request);
    const published = z.object({ keys: z.array(z.string()) }).parse(await response.json());
    const fate = options.revoke ? 'are withdrawn' : 'stay until their tokens have expired';
    report(
      options,
      published,
      ({ keys: ids }) => `The new key is ${ids.at(-1)}. Older keys ${fate}.`,
    );
  });

export const keys = new Command('keys')
  .description('manage the keys that sign tokens (admins)')
  .addCommand(rotate);
