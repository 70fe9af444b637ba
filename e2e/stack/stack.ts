import { randomBytes } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pinTools, type ToolLock } from '@kb/registry';
import { type Environment, type Settings, startService } from '@kb/runtime';
import { type ServerDefinition, serverService } from '@kb/server-kit';
import { callTool, connectClient, scratchFolder, type ToolReply } from '@kb/testkit';
import { parse } from 'yaml';
import { z } from 'zod';
import { type CliRun, demoToken, root, runCli } from '../demo.ts';
import { freePort, launch, type Process, until } from './process.ts';

const shipped = z
  .looseObject({
    scopes: z.record(z.string(), z.string()),
    servers: z.record(
      z.string(),
      z.looseObject({
        demo: z.object({ env: z.record(z.string(), z.string()).optional() }).optional(),
      }),
    ),
  })
  .parse(parse(readFileSync(`${root}registry.yaml`, 'utf8')));

/** The least that the registry needs to know of a server, less its endpoint. */
export const ENTRY = {
  owner: 'team@example.com',
  version: '1.0.0',
  sensitivity: 'normal',
  targets: { p95_ms: 1000, availability: 0.99 },
  docs: 'README.md',
  review: { status: 'approved', last_audit: null },
};

/** Real identity and gateway processes over a registry that starts empty, for a test to fill. */
export interface Stack {
  origin: string;
  identity: Process;
  gateways: Process[];
  /** What every service was given, secrets included. */
  env: Environment;
  /** Runs a built app, or a script, wired to this stack. It is stopped with it. */
  launch: (app: string, env?: Environment) => Promise<Process>;
  /** Runs a shipped server as the demo would, and registers it. */
  addShipped: (name: string, env?: Environment, entry?: object) => Promise<Process>;
  /** Runs a server of the test's own in this process. */
  serve: <S extends Settings, D>(
    definition: ServerDefinition<S, D>,
  ) => Promise<{ endpoint: string; stop: () => Promise<void> }>;
  /** Sets a server's entry, pins tools by version, and waits until every process has read them. */
  register: (name: string, entry: object, pinned?: Record<string, unknown[]>) => Promise<void>;
  /** Points a registered server at another address. */
  reroute: (name: string, endpoint: string) => Promise<void>;
  token: (account: string, audience?: string) => Promise<string>;
  call: (
    account: string,
    tool: string,
    args?: Record<string, unknown>,
    replica?: number,
  ) => Promise<ToolReply>;
  /** An admin's GET of `/api/gateway/PATH`. */
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read any field and assert on it
  admin: (path: string, replica?: number) => Promise<any>;
  cli: (...args: string[]) => Promise<CliRun>;
  stop: () => Promise<void>;
}

export async function startStack(given: Environment = {}, replicas = 1): Promise<Stack> {
  const [port, identityPort] = [await freePort(), await freePort()];
  const origin = `http://localhost:${port}`;
  const folder = scratchFolder();
  const secret = (): string => randomBytes(32).toString('hex');
  const env: Environment = {
    KB_MODE: 'demo',
    KB_DATA_DIR: folder,
    KB_REGISTRY: join(folder, 'registry.yaml'),
    KB_ACCOUNTS_FILE: 'sample/accounts.yaml',
    KB_EMBEDDINGS: 'off',
    KB_PUBLIC_URL: origin,
    KB_ISSUER: origin,
    KB_IDENTITY_URL: `http://127.0.0.1:${identityPort}`,
    KB_JWKS_URL: `http://127.0.0.1:${identityPort}/oauth/jwks`,
    KB_IDENTITY_SECRET: secret(),
    KB_GATEWAY_SECRET: secret(),
    KB_ASSISTANT_SECRET: secret(),
    KB_AUDIT_SECRET: secret(),
    KB_RATE_LIMIT_PER_MINUTE: '120000',
    ...given,
  };

  const registry = {
    ...shipped,
    scopes: { ...shipped.scopes, notes: 'Notes', revision: '0' },
    servers: {} as Record<string, object>,
  };
  const lock = JSON.parse(readFileSync(`${root}tools.lock.json`, 'utf8')) as ToolLock;
  function save(): void {
    for (const [name, content] of Object.entries({
      'tools.lock.json': lock,
      'registry.yaml': registry,
    })) {
      writeFileSync(join(folder, 'next'), JSON.stringify(content));
      renameSync(join(folder, 'next'), join(folder, name));
    }
  }
  save();

  const stops: (() => Promise<void>)[] = [];
  const run: Stack['launch'] = async (app, own) => {
    const started = await launch(app, { ...env, ...own });
    stops.push(() => started.kill('SIGKILL'));
    return started;
  };
  const [identity, gateways] = await Promise.all([
    run('identity', { PORT: String(identityPort), KB_METRICS_PORT: '' }),
    Promise.all(
      Array.from({ length: replicas }, (_item, index) =>
        run('gateway', index === 0 ? { PORT: String(port) } : {}),
      ),
    ),
  ]);

  const token: Stack['token'] = (account, audience) =>
    demoToken(identity.origin, account, audience);
  const adminToken = await token('admin');
  const admin: Stack['admin'] = async (path, replica = 0) => {
    const response = await fetch(`${gateways[replica]?.origin}/api/gateway/${path}`, {
      headers: { authorization: `Bearer ${adminToken}` },
    });
    return response.json();
  };

  const register: Stack['register'] = async (name, entry, pinned = {}) => {
    registry.servers[name] = { ...ENTRY, ...entry };
    for (const [version, tools] of Object.entries(pinned))
      lock[name] = { ...lock[name], [version]: pinTools(tools) };
    const revision = (registry.scopes.revision = String(Number(registry.scopes.revision) + 1));
    save();
    const hasRead = z.object({ scopes: z.object({ revision: z.literal(revision) }) });
    for (const replica of gateways.keys())
      await until(
        'the registry',
        async () => hasRead.safeParse(await admin('permissions', replica)).success,
      );
    await until('identity', () => token('admin', name).catch(() => undefined));
  };

  return {
    origin,
    identity,
    gateways,
    env,
    token,
    admin,
    register,
    reroute: (name, endpoint) => register(name, { ...registry.servers[name], endpoint }),
    launch: run,
    async addShipped(name, own, overrides) {
      const entry = shipped.servers[name];
      const started = await run(name, { ...entry?.demo?.env, ...own });
      await register(name, {
        ...entry,
        enabled: true,
        endpoint: `${started.origin}/mcp`,
        ...overrides,
      });
      return started;
    },
    async serve(definition) {
      const running = await startService(serverService(definition), {
        ...env,
        PORT: '0',
        KB_METRICS_PORT: '',
        OTEL_EXPORTER_OTLP_ENDPOINT: '',
        LOG_LEVEL: 'silent',
      });
      stops.push(running.stop);
      return { endpoint: `http://127.0.0.1:${running.port}/mcp`, stop: running.stop };
    },
    async call(account, tool, args, replica = 0) {
      const client = await connectClient(`${gateways[replica]?.origin}/mcp`, await token(account));
      return callTool(client, tool, args).finally(() => client.close());
    },
    cli: (...args) => runCli(args, { KB_URL: origin, KB_REGISTRY: env.KB_REGISTRY }),
    stop: async () => {
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}
