import { messageOf } from '@kb/runtime';
import { InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { deploymentCommand, type DeploymentOptions, withClient } from '../deployment.ts';
import { notice, report } from '../output.ts';

type Arguments = Record<string, unknown>;

export const call = deploymentCommand('call')
  .description('call one tool through the gateway')
  .argument('<tool>', 'such as search_kb')
  .argument('[json]', 'its arguments, such as \'{"query": "annual leave"}\'', parseArguments, {})
  .action(async (name: string, args: Arguments, options: DeploymentOptions) => {
    const result = await withClient(options, (client) =>
      client.callTool({ name, arguments: args }),
    );
    const text = result.content
      .flatMap((block) => (block.type === 'text' ? block.text : []))
      .join('\n');
    if (!result.isError) return report(options, result.structuredContent ?? { text }, () => text);

    process.exitCode = 1;
    if (options.json) report(options, { isError: true, error: text }, () => text);
    else notice(text);
  });

function parseArguments(text: string): Arguments {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof SyntaxError ? ` (${messageOf(error)})` : '';
    throw new InvalidArgumentError(`It must be one JSON object${cause}.`);
  }
}
