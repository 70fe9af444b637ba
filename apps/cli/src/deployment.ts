import { setting } from '@kb/runtime';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { tokenFor } from './credentials.ts';
import { request } from './request.ts';

export interface DeploymentOptions {
  /** The deployment's origin, with no trailing slash. */
  url: string;
  as?: string;
  json?: boolean;
}

/** A command that talks to a deployment, and so takes `--url`, `--as` and `--json`. */
export function deploymentCommand(name: string): Command {
  return new Command(name)
    .addOption(
      new Option('--url <origin>', 'the deployment')
        .env('KB_URL')
        .default('http://localhost:8080')
        .argParser(parseOrigin),
    )
    .option('--as <account>', 'act as this demo account, with no sign-in')
    .option('--json', 'print JSON');
}

function parseOrigin(text: string): string {
  if (setting.url.safeParse(text).success) return new URL(text).origin;
  throw new InvalidArgumentError('Give an address such as https://assistant.example.com.');
}

/** Calls one of the gateway's plain HTTP routes as the signed-in person. A refusal is thrown. */
export async function callApi(
  options: DeploymentOptions,
  path: string,
  { method = 'GET', body }: { method?: string; body?: unknown } = {},
): Promise<Response> {
  const headers = {
    authorization: `Bearer ${await tokenFor(options)}`,
    'content-type': 'application/json',
  };
  return request(`${options.url}${path}`, { method, headers, body: JSON.stringify(body) });
}

/** Runs `work` with an MCP client that is connected to the gateway as the signed-in person. */
export async function withClient<T>(
  options: DeploymentOptions,
  work: (client: Client) => Promise<T>,
): Promise<T> {
  const client = await connectClient(`${options.url}/mcp`, await tokenFor(options));
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}

export async function connectClient(url: string, token?: string): Promise<Client> {
  const client = new Client(
    { name: 'kb-assistant', version: manifest.version },
    { versionNegotiation: { mode: 'auto' } },
  );
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  );
  return client;
}
