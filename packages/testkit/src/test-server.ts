import type { Caller } from '@kb/auth-audit';
import { type Environment, type Metrics, type Settings, startService } from '@kb/runtime';
import { type Route, type ServerDefinition, serverService } from '@kb/server-kit';
import { z } from 'zod';
import { callTool, connectClient, type ToolReply } from './clients.ts';
import { scratchFolder } from './scratch.ts';
import { startTestIssuer, type TestIssuer, type TokenRequest } from './test-issuer.ts';

export interface TestServer {
  origin: string;
  /** The MCP endpoint. */
  url: string;
  issuer: TestIssuer;
  metrics: Metrics;
  /** The plain HTTP routes that it serves with these settings. */
  routes: Route[];
  /** Every line that the server has logged. */
  logs: string[];
  auditEvents: () => unknown[];
  /** A token for this server with all of its scopes, unless `request` says otherwise. */
  token: (request?: Partial<TokenRequest>) => Promise<string>;
  /** One call from a real client, as `engineer` unless `caller` says otherwise. */
  call: (
    tool: string,
    args?: Record<string, unknown>,
    caller?: Partial<Caller>,
  ) => Promise<ToolReply>;
  stop: () => Promise<void>;
}

/** Runs a server in this process, on a free port, with its own issuer and an empty data folder. */
export async function startTestServer<S extends Settings, Deps>(
  definition: ServerDefinition<S, Deps>,
  env: Environment = {},
): Promise<TestServer> {
  const issuer = await startTestIssuer();
  const logs: string[] = [];
  const routes: Route[] = [];
  const open: typeof definition.open = async (context) => {
    const opened = await definition.open(context);
    routes.push(...(opened.routes ?? []));
    return opened;
  };
  const running = await startService(
    serverService({ ...definition, open }),
    { PORT: '0', LOG_LEVEL: 'debug', KB_DATA_DIR: scratchFolder(), ...issuer.env, ...env },
    { write: (line) => void logs.push(line) },
  ).catch(async (error: unknown) => {
    await issuer.close();
    throw error;
  });

  const origin = `http://127.0.0.1:${running.port}`;
  const url = `${origin}/mcp`;
  const { tools, resources = [], prompts = [] } = definition;
  const scopes = [
    ...new Set([...tools, ...resources, ...prompts, ...routes].map(({ scope }) => scope)),
  ];
  const token: TestServer['token'] = (request) =>
    issuer.token({ audience: definition.name, scopes, ...request });
  const hasAudit = z.object({ audit: z.looseObject({}) });

  return {
    origin,
    url,
    issuer,
    metrics: running.metrics,
    routes,
    logs,
    auditEvents: () =>
      logs.flatMap((line) => hasAudit.safeParse(JSON.parse(line)).data?.audit ?? []),
    token,
    async call(tool, args, caller) {
      const client = await connectClient(url, await token(caller));
      return callTool(client, tool, args).finally(() => client.close());
    },
    async stop() {
      await running.stop();
      await issuer.close();
    },
  };
}
