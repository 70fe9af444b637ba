import { once } from 'node:events';
import { mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { claimDataFolder, demoSecrets } from '../demo/data-folder.ts';
import { demoServices } from '../demo/services.ts';
import { supervise } from '../demo/supervisor.ts';
import { print } from '../output.ts';

interface DemoOptions {
  port: number;
  data: string;
  docs?: string;
}

export const demo = new Command('demo')
  .description('run every service on this machine, with a sample company and no passwords')
  .option('--port <port>', 'the public port; the next nine are used too', parsePort, 8080)
  .option('--data <dir>', 'where to keep databases, secrets and logs', '.data')
  .option('--docs <dir>', 'your own documents in place of the sample handbook', parseFolder)
  .action(async ({ port, data, docs }: DemoOptions) => {
    const dataFolder = resolve(data);
    const logFolder = join(dataFolder, 'logs');
    mkdirSync(logFolder, { recursive: true, mode: 0o700 });
    const release = claimDataFolder(dataFolder);

    const services = demoServices({ port, dataFolder, docs, secrets: demoSecrets(dataFolder) });
    const running = supervise(services, logFolder);
    const stopRequested = Promise.race(
      ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)),
    );
    try {
      const isReady = await Promise.race([
        running.ready.then(() => true),
        stopRequested.then(() => false),
      ]);
      if (isReady) print(readyMessage(port, logFolder));
      await stopRequested;
    } finally {
      await running.stop();
      release();
    }
  });

function readyMessage(port: number, logFolder: string): string {
  const origin = `http://localhost:${port}`;
  const cli = process.env.npm_lifecycle_event === 'start' ? 'npm run -s kb --' : 'npx kb-assistant';
  const url = port === 8080 ? '' : ` --url ${origin}`;
  return `Ready at ${origin} (a demo: anyone on this machine can sign in as anyone)

  Browser     ${origin}
  MCP client  ${origin}/mcp
  Terminal    ${cli} ask "How many weeks of paid parental leave do I get?" --as engineer${url}
  Logs        ${logFolder}

Press Ctrl+C to stop.`;
}

function parsePort(text: string): number {
  const port = Number(text);
  if (Number.isInteger(port) && port >= 1 && port <= 65_526) return port;
  throw new InvalidArgumentError('Give a number from 1 to 65526.');
}

function parseFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path);
  throw new InvalidArgumentError(`${resolve(path)} is not a folder.`);
}
