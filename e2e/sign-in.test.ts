import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import {
  callTool,
  formBrowser,
  type Generation,
  generations,
  postRpc,
  scratchFolder,
  toolCallRequest,
} from '@kb/testkit';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { cliPath, type Demo, runCli, startDemo } from './demo.ts';
import { signInAt, signInWhenAsked } from './person.ts';

const LEAVE = 'get_my_leave_balance';
const info = { name: 'kb-test', version: '1.0.0' };
const patiently = { timeout: 60_000, interval: 1000 };
const machineSecret = 'm'.repeat(32);

let demo: Demo;
beforeAll(async () => {
  const machines = 'machines: [{id: service, name: CI, secret_env: CI_SECRET, scopes: [kb:read]}]';
  demo = await startDemo({
    env: {
      KB_ACCESS_TOKEN_SECONDS: '20',
      KB_CLIENTS_FILE: join(scratchFolder({ 'clients.yaml': machines }), 'clients.yaml'),
      CI_SECRET: machineSecret,
    },
  });
});
afterAll(() => demo.stop());

const callWith = (token: string) => postRpc(`${demo.origin}/mcp`, token, toolCallRequest(LEAVE));
const refusalOf = (token: string) =>
  vi.waitUntil(async () => (await callWith(token)).status === 401, patiently);

const newClient = (generation: Generation) =>
  new Client(
    info,
    generation === '2026-07-28' ? { versionNegotiation: { mode: { pin: generation } } } : {},
  );

/** What a desktop client keeps between requests, for either generation of the SDK. */
function oauthState(account: string) {
  const redirectUrl = 'http://127.0.0.1:1/callback';
  const kept: Record<string, unknown> = {};
  const provider = {
    redirectUrl,
    clientMetadata: {
      client_name: 'Desktop',
      redirect_uris: [redirectUrl],
      token_endpoint_auth_method: 'none',
    },
    clientInformation: () => kept.client,
    saveClientInformation: (client: unknown) => void Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens: unknown) => void Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier: string) => void Object.assign(kept, { verifier }),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery: unknown) => void Object.assign(kept, { discovery }),
    async redirectToAuthorization(link: URL) {
      const { url } = await signInAt(link, account, ({ href }) => href.startsWith(redirectUrl));
      kept.callback = url.searchParams;
    },
  };
  return { kept, provider };
}

const ownComputer = () => ({ KB_URL: demo.origin, KB_SIGN_IN_DIR: scratchFolder() });

async function login(env: object, account: string) {
  const args = [cliPath, 'login', '--no-browser'];
  const running = promisify(execFile)(process.execPath, args, { env: { ...env }, timeout: 60_000 });
  return Promise.all([running, signInWhenAsked(running.child.stderr!, account)]);
}

async function bridged(env: Record<string, string>, generation: Generation, ...flags: string[]) {
  const args = [cliPath, 'connect', '--no-browser', ...flags];
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env,
    stderr: 'pipe',
  });
  const client = newClient(generation);
  onTestFinished(() => client.close());
  return { client, stderr: transport.stderr as Readable, connected: client.connect(transport) };
}

// These spend most of their time waiting for a token to lapse, so they wait together.
describe.concurrent('over the life of a token', { timeout: 120_000 }, () => {
  test.for(generations)(
    'a %s SDK client given only the address signs in, and refreshes when its token expires',
    async (generation) => {
      const { kept, provider: authProvider } = oauthState('it');
      const url = new URL(`${demo.origin}/mcp`);
      const start = () => {
        if (generation === '2025-11-25') {
          const [client, transport] = [
            new OlderClient(info),
            new OlderTransport(url, { authProvider }),
          ];
          return {
            client,
            connected: client.connect(transport),
            finish: () => transport.finishAuth(kept.callback.get('code')),
          };
        }
        const [client, transport] = [
          newClient(generation),
          new StreamableHTTPClientTransport(url, { authProvider }),
        ];
        return {
          client,
          connected: client.connect(transport),
          finish: () => transport.finishAuth(kept.callback),
        };
      };
      const refused = start();
      await expect(refused.connected).rejects.toThrow(/Unauthorized/);
      await refused.finish();

      const { client, connected } = start();
      await connected;
      const { data: expected } = await demo.call('it', LEAVE);
      expect((await callTool(client, LEAVE)).data).toEqual(expected);

      const { access_token: first } = kept.tokens;
      await refusalOf(first);
      expect((await callWith(first)).headers.get('www-authenticate')).toMatch(
        /invalid_token.*resource_metadata|resource_metadata.*invalid_token/,
      );
      expect((await callTool(client, LEAVE)).data).toEqual(expected);
      expect(kept.tokens.access_token).not.toBe(first);
      await client.close();
    },
  );

  test('login lasts across commands, even several at once, until logout', async () => {
    const env = ownComputer();
    expect((await runCli(['call', LEAVE], env)).stderr).toContain('kb-assistant login');
    const [{ stdout }, page] = await login(env, 'hr');
    expect(stdout).toBe(`Signed in to ${demo.origin} as Grace Tan.\n`);
    expect(page.text).toContain('You are signed in');
    const saved = join(env.KB_SIGN_IN_DIR, readdirSync(env.KB_SIGN_IN_DIR)[0]!);
    expect(statSync(saved).mode & 0o777).toBe(0o600);

    const { accessToken, refreshToken } = JSON.parse(readFileSync(saved, 'utf8'));
    await refusalOf(accessToken);
    const runs = await Promise.all([1, 2, 3].map(() => runCli(['call', LEAVE, '--json'], env)));
    const { data } = await demo.call('hr', LEAVE);
    expect(runs.map((run) => run.stderr || JSON.parse(run.stdout))).toEqual([data, data, data]);

    const copy = readFileSync(saved, 'utf8');
    expect(copy).not.toContain(refreshToken);
    expect((await runCli(['logout'], env)).stdout).toContain('Signed out');
    writeFileSync(saved, JSON.stringify({ ...JSON.parse(copy), renewAt: 0 }));
    expect((await runCli(['call', LEAVE], env)).stderr).toContain('Your sign-in has ended');
  });

  test('an admin blocks a leaver, whose token in use stops working within a minute', async () => {
    const token = await demo.token('engineer2');
    expect((await callWith(token)).status).toBe(200);
    expect((await demo.cli('accounts', 'block', 'engineer2', '--as', 'it')).code).toBe(1);

    const blocked = await demo.cli(
      'accounts',
      'block',
      'engineer2',
      '--reason',
      'Left',
      '--as',
      'admin',
    );
    expect(blocked.stdout).toBe('Blocked Priya Nair (engineer2).\n');
    await refusalOf(token);
    expect((await demo.cli('accounts', 'blocked', '--as', 'admin')).stdout).toMatch(
      /Priya Nair.*admin +Left/,
    );

    await demo.cli('accounts', 'unblock', 'engineer2', '--as', 'admin');
    expect((await demo.call('engineer2', LEAVE)).isError).toBe(false);
  });
});

describe('the command line', () => {
  test('connect signs in by itself, and serves both protocol generations on stdio', async () => {
    const env = ownComputer();
    const { data: expected } = await demo.call('finance', LEAVE);
    const first = await bridged(env, '2025-11-25');
    await Promise.all([first.connected, signInWhenAsked(first.stderr, 'finance')]);
    expect((await callTool(first.client, LEAVE)).data).toEqual(expected);

    const second = await bridged(env, '2026-07-28');
    await second.connected;
    expect((await callTool(second.client, LEAVE)).data).toEqual(expected);
  });

  test("audit verify holds a file to the deployment's keys after login, and is offline before", async () => {
    const other = await startDemo();
    const exportOf = async (from: Demo) =>
      (await from.cli('audit', 'export', '--as', 'admin')).stdout;
    const folder = scratchFolder({
      own: await exportOf(demo),
      foreign: await exportOf(other).finally(other.stop),
    });
    const env = ownComputer();
    const verify = (name: string, more = {}) =>
      runCli(['audit', 'verify', join(folder, name)], { ...env, ...more });

    // No folder can be made under a file, as on a read-only file system.
    const offline = { KB_URL: other.origin, KB_SIGN_IN_DIR: join(folder, 'own', 'none') };
    expect(await verify('foreign', offline)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('taken on trust'),
    });

    await login(env, 'admin');
    expect(await verify('own')).toMatchObject({ code: 0, stderr: '' });
    expect(await verify('foreign')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('key'),
    });

    const machine = { KB_CLIENT_ID: 'service', KB_CLIENT_SECRET: machineSecret };
    expect(await verify('own', machine)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('give them with --key'),
    });
  });

  test('connect answers with the cause when the deployment cannot be used', async () => {
    const { connected } = await bridged(ownComputer(), '2025-11-25', '--as', 'nobody');
    await expect(connected).rejects.toThrow(/no demo account nobody/);
  });

  test('a pipeline calls with client credentials, and gets no HR data', async () => {
    const env = { ...ownComputer(), KB_CLIENT_ID: 'service', KB_CLIENT_SECRET: machineSecret };
    const search = ['call', 'search_kb', '{"query": "annual leave"}', '--json'];
    expect(JSON.parse((await runCli(search, env)).stdout).hits).not.toEqual([]);
    expect((await runCli(['call', LEAVE], env)).code).toBe(1);
    const wrong = await runCli(search, { ...env, KB_CLIENT_SECRET: 'guess' });
    expect(wrong.stderr).toBe('Could not sign in: client authentication failed\n');
  });

  test('a client with no prompts gets a link, and the person approves there', async () => {
    const ticket = { title: 'Monitor flickers', description: 'Since the move.', dry_run: false };
    const { approval_url } = (await demo.call('engineer', 'create_ticket', ticket, '2025-11-25'))
      .data;
    expect((await demo.cli('approve', approval_url, '--as', 'admin')).code).toBe(1);

    await (await (await formBrowser().open(approval_url)).press('engineer')).press('approve');
    expect((await demo.call('engineer', 'create_ticket', ticket)).data.status).toBe('created');

    const other = { ...ticket, title: 'Monitor is dead' };
    const pending = (await demo.call('engineer', 'create_ticket', other)).data;
    const listed = await fetch(`${demo.origin}/api/identity/approvals`, {
      headers: { authorization: `Bearer ${await demo.token('admin')}` },
    });
    expect(await listed.json()).toMatchObject({
      approvals: [{ person: 'engineer', tool: 'create_ticket' }],
    });
    expect((await demo.cli('approve', pending.approval_url, '--as', 'engineer')).stdout).toContain(
      'engineer approved create_ticket',
    );
    expect((await demo.call('engineer', 'create_ticket', other)).data.status).toBe('created');
  });

  test('no call fails while the signing key rotates', async () => {
    const { keys } = JSON.parse(
      (await demo.cli('keys', 'rotate', '--as', 'admin', '--json')).stdout,
    );
    const outcomes = new Set();
    async function callWithNewToken() {
      const token = await demo.token('engineer');
      outcomes.add((await (await callWith(token)).text()).includes('structuredContent'));
      return JSON.parse(Buffer.from(token.split('.')[0]!, 'base64url').toString()).kid;
    }
    await expect.poll(callWithNewToken, { ...patiently, interval: 200 }).toBe(keys.at(-1));
    expect([...outcomes]).toEqual([true]);
  });
});
