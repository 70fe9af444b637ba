import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { freePort, until } from '@kb/e2e/stack/process';
import { scratchFolder } from '@kb/testkit/scratch';

export interface Peer {
  name: string;
  url: string;
  tool: string;
  tokens: string[];
  stop: () => Promise<unknown>;
}

const secret = (): string => `Aa1!${randomBytes(32).toString('base64url')}`;

/** Its makers advise PostgreSQL and Redis. Without them it runs as it does out of the box. */
function storage(): { label: string; env: Record<string, string> } {
  const { KB_BENCH_PEER_DATABASE_URL: DATABASE_URL, KB_BENCH_PEER_REDIS_URL: REDIS_URL } =
    process.env;
  return DATABASE_URL && REDIS_URL
    ? { label: 'PostgreSQL and Redis', env: { DATABASE_URL, REDIS_URL, CACHE_TYPE: 'redis' } }
    : { label: 'SQLite', env: { CACHE_TYPE: 'memory' } };
}

/**
 * ContextForge in front of `upstream`, if KB_BENCH_PEER_PYTHON names a Python that has it. It runs
 * under Gunicorn, with the logs and limits that slow it off.
 */
export async function startPeer(upstream: string): Promise<Peer | undefined> {
  const python = process.env.KB_BENCH_PEER_PYTHON;
  if (!python) {
    process.stderr.write(
      'No peer: set KB_BENCH_PEER_PYTHON to a Python with mcp-contextforge-gateway.\n',
    );
    return undefined;
  }
  const origin = `http://127.0.0.1:${await freePort()}`;
  const admin = 'admin@example.com';
  const stores = storage();
  const env = {
    PATH: process.env.PATH,
    JWT_SECRET_KEY: secret(),
    AUTH_ENCRYPTION_SECRET: secret(),
    PLATFORM_ADMIN_EMAIL: admin,
    PLATFORM_ADMIN_PASSWORD: secret(),
    DEFAULT_USER_PASSWORD: secret(),
    SSRF_ALLOW_LOCALHOST: 'true',
    ...stores.env,
    LOG_LEVEL: 'ERROR',
    DISABLE_ACCESS_LOG: 'true',
    AUDIT_TRAIL_ENABLED: 'false',
    STRUCTURED_LOGGING_DATABASE_ENABLED: 'false',
    DB_METRICS_RECORDING_ENABLED: 'false',
    TOKEN_USAGE_LOGGING_ENABLED: 'false',
    RATE_LIMITING_ENABLED: 'false',
  };
  const options = { cwd: scratchFolder(), env };
  const run = (...args: string[]): string =>
    execFileSync(python, args, { ...options, encoding: 'utf8', stdio: 'pipe' }).trim();

  const version = run('-c', 'import mcpgateway; print(mcpgateway.__version__)');
  const token = run(
    '-m',
    'mcpgateway.utils.create_jwt_token',
    '--username',
    admin,
    '--exp',
    '120',
    '--admin',
  );
  const flags = `--preload -k uvicorn.workers.UvicornWorker -w ${availableParallelism()} --keep-alive 60 -b ${new URL(origin).host}`;
  const child = spawn(python, ['-m', 'gunicorn', ...flags.split(' '), 'mcpgateway.main:app'], {
    ...options,
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  const stop = (): Promise<unknown> => (child.kill(), ended);

  try {
    await until('ContextForge', () =>
      fetch(`${origin}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
    const registered = await fetch(`${origin}/gateways`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ name: 'bare', url: upstream, transport: 'STREAMABLEHTTP' }),
    });
    if (!registered.ok)
      throw new Error(`ContextForge refused the server: ${await registered.text()}`);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    name: `ContextForge ${version} on ${stores.label}`,
    url: `${origin}/mcp`,
    tool: 'bare-echo',
    tokens: [token],
    stop,
  };
}
