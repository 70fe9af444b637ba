import { randomBytes } from 'node:crypto';
import { type Environment, passOn, startService } from '@kb/runtime';
import { scratchFolder, serveOnLoopback } from '@kb/testkit';
import { onTestFinished } from 'vitest';
import { identityService } from '../service.ts';

export interface Answer {
  status: number;
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read any field and assert on it
  body: any;
}

export interface Deployment {
  origin: string;
  env: Environment;
  /** Everything that the replicas have logged. */
  logs: () => string;
  send: (path: string, init?: RequestInit) => Promise<Answer>;
  demoToken: (account: string, more?: object) => Promise<string>;
  /** Calls /internal as the gateway. */
  internal: (path: string, body?: URLSearchParams | object) => Promise<Answer>;
  exchange: (token: string, audience: string, scope: string) => Promise<Answer>;
  isActive: (token: string) => Promise<boolean>;
  /** Calls /api as the gateway would for the demo's admin. */
  admin: (method: string, path: string, body?: object) => Promise<Answer>;
}

export const json = { 'content-type': 'application/json', accept: 'application/json' };

export function demoSettings(origin: string): Environment {
  const secret = (): string => randomBytes(32).toString('hex');
  return {
    KB_MODE: 'demo',
    PORT: '0',
    KB_DATA_DIR: scratchFolder(),
    KB_PUBLIC_URL: origin,
    KB_ACCOUNTS_FILE: 'sample/accounts.yaml',
    KB_IDENTITY_SECRET: secret(),
    KB_GATEWAY_SECRET: secret(),
    KB_ASSISTANT_SECRET: secret(),
  };
}

/**
 * Two replicas on one database, until the test ends. The origin hands each request to the other
 * one, so no test passes on state that a replica keeps to itself.
 */
export async function startDeployment(
  settings: Environment = {},
  port?: number,
): Promise<Deployment> {
  const ports: number[] = [];
  let turn = 0;
  const front = await serveOnLoopback(
    (request, response) => passOn(request, response, `http://127.0.0.1:${ports[turn++ % 2]}`),
    port,
  );
  onTestFinished(front.close);

  const env = { ...demoSettings(front.url), ...settings };
  let logs = '';
  for (let replica = 0; replica < 2; replica++) {
    const running = await startService(identityService, env, {
      write: (line) => void (logs += line),
    });
    onTestFinished(running.stop);
    ports.push(running.port);
  }

  const send: Deployment['send'] = async (path, init) => {
    const response = await fetch(front.url + path, init);
    return { status: response.status, body: await response.json().catch(() => undefined) };
  };
  const demoToken: Deployment['demoToken'] = async (account, more) => {
    const body = JSON.stringify({ account, ...more });
    const answer = await send('/demo/token', { method: 'POST', headers: json, body });
    return (answer.body as { access_token: string }).access_token;
  };
  const internal: Deployment['internal'] = (path, body) => {
    const authorization = `Basic ${btoa(`gateway:${env.KB_GATEWAY_SECRET}`)}`;
    const isForm = body instanceof URLSearchParams;
    return send(`/internal${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization, ...(!isForm && json) },
      body: isForm ? body : JSON.stringify(body),
    });
  };

  return {
    origin: front.url,
    env,
    logs: () => logs,
    send,
    demoToken,
    internal,
    exchange: (token, audience, scope) =>
      internal(
        '/token',
        new URLSearchParams({
          grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
          subject_token_type: 'urn:ietf:params:oauth:token-type:access_token',
          subject_token: token,
          audience,
          scope,
        }),
      ),
    async isActive(token) {
      const answer = await internal('/introspect', new URLSearchParams({ token }));
      return (answer.body as { active: boolean }).active;
    },
    async admin(method, path, body) {
      const authorization = `Bearer ${await demoToken('admin', { audience: 'identity' })}`;
      const headers = { ...json, authorization };
      return send(`/api${path}`, { method, headers, body: JSON.stringify(body) });
    },
  };
}
