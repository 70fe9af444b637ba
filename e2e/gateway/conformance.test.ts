import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { passOn } from '@kb/runtime';
import { connectClient, requireOrSkip, scratchFolder, serveOnLoopback } from '@kb/testkit';
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { root } from '../demo.ts';
import { conformanceFixture } from '../stack/conformance-fixture.ts';
import { startStack } from '../stack/stack.ts';

const suite = `${root}e2e/node_modules/@modelcontextprotocol/conformance`;
const required: string[] = parse(
  readFileSync(`${suite}/requirements/2026-07-28.yaml`, 'utf8'),
).server;

/** Each required scenario's checks that did not simply succeed. */
async function runSuite(node: string, url: string) {
  const output = scratchFolder();
  const args = [
    `${suite}/dist/index.js`,
    'server',
    '--url',
    url,
    '--requirements',
    '2026-07-28',
    '-o',
    output,
  ];
  await new Promise((resolve) => execFile(node, args, { maxBuffer: 1 << 26 }, resolve));
  return Object.fromEntries(
    required.map((scenario) => {
      const folder = readdirSync(output).find((name) =>
        new RegExp(`^server-${scenario}-\\d{4}`).test(name),
      )!;
      const checks = JSON.parse(readFileSync(join(output, folder, 'checks.json'), 'utf8'));
      expect(
        checks.map(({ status }) => status),
        scenario,
      ).toContain('SUCCESS');
      const unmet = checks.filter(({ status }) => !['SUCCESS', 'INFO'].includes(status));
      return [
        scenario,
        unmet.map(({ status, id, errorMessage }) => `${status} ${id} ${errorMessage ?? ''}`),
      ];
    }),
  );
}

it(
  'loses nothing of the official conformance suite on 2026-07-28',
  { timeout: 300_000 },
  async (context) => {
    const current = Number.parseInt(process.versions.node) >= 22 && process.execPath;
    const node = requireOrSkip(
      context,
      process.env.KB_TEST_NODE_22 ?? current,
      'the suite needs Node 22 or later, at KB_TEST_NODE_22',
    );

    let onTrigger = (list: 'tools' | 'prompts'): unknown => handler.notify[`${list}Changed`]();
    const handler = createMcpHandler(() => conformanceFixture((list) => onTrigger(list)));
    const guards = [localhostHostValidation(), localhostOriginValidation()];
    const fixture = await serveOnLoopback((request, response) => {
      if (guards.every((guard) => guard(request, response)))
        void toNodeHandler(handler)(request, response);
    });
    const stack = await startStack();
    const token = await stack.token('engineer');
    // The suite sends no token, so this adds one and changes nothing else.
    const signedIn = await serveOnLoopback((request, response) => {
      const headers = { authorization: `Bearer ${token}` };
      passOn(request, response, stack.gateways[0]!.origin, { headers });
    });
    onTestFinished(async () => {
      await Promise.all([fixture.close(), signedIn.close(), stack.stop()]);
    });

    const client = await connectClient(`${fixture.url}/mcp`, 'none');
    const [{ tools }, { prompts }] = [await client.listTools(), await client.listPrompts()];
    const allow = (names: string[]) =>
      Object.fromEntries(names.map((name) => [name, { scope: 'notes', groups: 'all' }]));
    const entry = {
      endpoint: `${fixture.url}/mcp`,
      auth: 'none',
      tools: allow(tools.map(({ name }) => name)),
      prompts: allow(prompts.map(({ name }) => name)),
      resources: allow(['test://static-text', 'test://static-binary', 'test://template/{id}/data']),
    };
    await stack.register('fixture', entry, { '1.0.0': tools });

    const alone = await runSuite(node, `${fixture.url}/mcp`);
    // Behind the gateway, a list changes when the registry does, and never on a server's say-so.
    onTrigger = () => stack.register('fixture', entry);
    const through = await runSuite(node, `${signedIn.url}/mcp`);

    expect(required).toHaveLength(37);
    expect(
      Object.values(alone)
        .flat()
        .filter((check) => check.startsWith('FAILURE')),
    ).toEqual([]);
    expect(through).toEqual(alone);
  },
);
