import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { callTool, requireOrSkip, scratchFolder } from '@kb/testkit';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, onTestFinished, test, type TestContext } from 'vitest';
import { type Demo, root, startDemo } from './demo.ts';
import { signInWhenAsked } from './person.ts';

const TOOL = 'get_my_leave_balance';

let demo: Demo | undefined;
beforeAll(async () => {
  if (process.env.KB_TEST_CLIENTS_PATH) demo = await startDemo();
});
afterAll(() => demo?.stop());

/** Each client starts with no settings and no token, and is given only the address. */
async function setUp(context: TestContext) {
  const reason = 'needs mcp-inspector, mcp-remote and a python with mcp on KB_TEST_CLIENTS_PATH';
  const { origin, call } = requireOrSkip(context, demo, reason);
  const PATH = [process.env.KB_TEST_CLIENTS_PATH, process.env.PATH].join(delimiter);
  return {
    url: `${origin}/mcp`,
    // `true` is the browser that opens nothing.
    env: { PATH, HOME: scratchFolder(), BROWSER: 'true', NO_COLOR: '1' },
    expected: (await call('finance', TOOL)).data,
  };
}

async function runSigningIn(command: string, args: string[], env: object, link?: RegExp) {
  const running = promisify(execFile)(command, args, { env: { ...env } });
  onTestFinished(() => void running.child.kill());
  const [{ stdout }] = await Promise.all([
    running,
    signInWhenAsked(running.child.stderr!, 'finance', link),
  ]);
  return JSON.parse(stdout).structuredContent;
}

test('the MCP Inspector CLI signs in through the full OAuth flow and calls a tool', async (context) => {
  const { url, env, expected } = await setUp(context);
  const args = ['--cli', url, '--method', 'tools/call', '--tool-name', TOOL];
  const settings = {
    MCP_AUTO_OPEN_ENABLED: 'true',
    MCP_INSPECTOR_SECRET_STORE: 'memory',
    MCP_OAUTH_CALLBACK_URL: `http://127.0.0.1:${demo!.port + 9}/oauth/callback`,
  };
  expect(await runSigningIn('mcp-inspector', args, { ...env, ...settings })).toEqual(expected);
});

test("the Python SDK's client signs in through the full OAuth flow and calls a tool", async (context) => {
  const { url, env, expected } = await setUp(context);
  const args = [`${root}e2e/clients/python_client.py`, url, TOOL];
  expect(await runSigningIn('python', args, env, /(?<=Sign in at )\S+(?=\s)/)).toEqual(expected);
});

test('mcp-remote signs in through the full OAuth flow and calls a tool', async (context) => {
  const { url, env, expected } = await setUp(context);
  const transport = new StdioClientTransport({
    command: 'mcp-remote',
    args: [url],
    env,
    stderr: 'pipe',
  });
  const client = new Client({ name: 'kb-test', version: '1.0.0' });
  onTestFinished(() => client.close());
  await Promise.all([
    client.connect(transport),
    signInWhenAsked(transport.stderr as Readable, 'finance'),
  ]);
  expect((await callTool(client, TOOL)).data).toEqual(expected);
});
