import type { Caller } from '@kb/auth-audit';
import type { Environment, Settings } from '@kb/runtime';
import type { ServerDefinition } from '@kb/server-kit';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { callTool, connectClient, generations, postRpc, toolCallRequest } from './clients.ts';
import { keepsRouteContract } from './route-contract.ts';
import { startTestServer, type TestServer } from './test-server.ts';

export interface ContractOptions {
  env?: Environment;
  /** A call that succeeds, and who makes it. */
  sample: { tool: string; arguments?: Record<string, unknown>; caller?: Partial<Caller> };
}

/** What every server promises, whatever it does. A server adopts it with one call in a test file. */
export function describeServerContract<S extends Settings, Deps>(
  definition: ServerDefinition<S, Deps>,
  { env, sample }: ContractOptions,
): void {
  const request = toolCallRequest(sample.tool, sample.arguments);
  const sensitive = definition.sensitivity === 'high';

  describe(`${definition.name} keeps the server contract`, () => {
    let server: TestServer;
    beforeAll(async () => {
      server = await startTestServer(definition, env);
    });
    afterAll(() => server.stop());

    const audited = (result: string, reason: string | null): object => ({
      server: definition.name,
      tool: sample.tool,
      result,
      reason,
      trace_id: expect.stringMatching(/^[\da-f]{32}$/) as unknown,
    });

    it.each(generations)('answers and audits a call from a %s client', async (generation) => {
      const client = await connectClient(server.url, await server.token(sample.caller), generation);
      await client.listTools();
      const reply = await callTool(client, sample.tool, sample.arguments);

      expect(client.getServerVersion()).toEqual({
        name: definition.name,
        version: definition.version,
      });
      expect(reply).toMatchObject({ isError: false, data: expect.any(Object) as unknown });
      expect(reply.text).not.toBe('');
      expect(server.auditEvents().at(-1)).toMatchObject(audited('ok', null));
      await client.close();
    });

    it('lists tools that every client can load', async () => {
      const client = await connectClient(server.url, await server.token());
      const { tools } = await client.listTools();
      const ajv = new Ajv2020({ validateFormats: false });

      expect(tools).toHaveLength(definition.tools.length);
      for (const { name, description = '', inputSchema, outputSchema } of tools) {
        expect(name).toMatch(/^[a-z][a-z\d_]{2,39}$/);
        expect(description.length).toBeGreaterThan(40);
        for (const schema of [inputSchema, outputSchema ?? {}]) {
          const $schema = 'https://json-schema.org/draft/2020-12/schema';
          expect(schema).toMatchObject({ $schema, type: 'object' });
          expect(Object.keys(schema).filter((key) => /^(any|one|all)Of$/.test(key))).toEqual([]);
          expect(ajv.compile(schema)).toBeTypeOf('function');
        }
      }
      await client.close();
    });

    it.each([
      ['no_token', undefined, sensitive ? 403 : 401],
      ['wrong_audience', { audience: 'another-server' }, 401],
      ['expired_token', { expiresAt: 1_700_000_000 }, 401],
      ['invalid_token', { claims: { iss: 'https://elsewhere.example' } }, 401],
    ])('refuses and audits %s', async (reason, flaw, status) => {
      const response = await postRpc(server.url, flaw && (await server.token(flaw)), request);

      expect(response.status).toBe(status);
      expect(server.auditEvents().at(-1)).toMatchObject({
        ...audited('unauthenticated', reason),
        actor: null,
      });
    });

    it('challenges and audits a token without the scope', async () => {
      const response = await postRpc(server.url, await server.token({ scopes: [] }), request);

      expect(response.status).toBe(403);
      expect(response.headers.get('www-authenticate')).toContain('error="insufficient_scope"');
      expect(server.auditEvents().at(-1)).toMatchObject(audited('denied', 'missing_scope'));
    });

    it('names and audits bad input', async () => {
      const reply = await server.call(
        sample.tool,
        { ...sample.arguments, as_user: 'finance' },
        sample.caller,
      );

      expect(reply.isError).toBe(true);
      expect(reply.text).toContain('as_user');
      expect(server.auditEvents().at(-1)).toMatchObject(audited('invalid', 'bad_input'));
    });

    it('audits a thrown error, and tells the caller only an id', async () => {
      const run = (): never => {
        throw new Error('inner-detail');
      };
      const tools = definition.tools.map((tool) => ({ ...tool, run }));
      const broken = await startTestServer({ ...definition, tools }, env);
      const reply = await broken.call(sample.tool, sample.arguments, sample.caller);
      await broken.stop();

      expect(reply.isError).toBe(true);
      expect(reply.text).not.toContain('inner-detail');
      expect(broken.auditEvents()).toMatchObject([
        { ...audited('error', 'internal'), trace_id: /[\da-f]{32}/.exec(reply.text)?.[0] },
      ]);
      expect(broken.logs.join()).toContain('unexpected error');
      expect(broken.logs.join()).not.toContain('inner-detail');
    });

    it("logs none of a caller's words, wherever in a call they stand", async () => {
      const words = 'what only the caller knows';
      const token = await server.token(sample.caller);
      const before = server.auditEvents().length;
      const requests = [
        toolCallRequest(words, { [words]: words }),
        ...definition.tools.map(({ name, input }) =>
          toolCallRequest(
            name,
            // The unknown name has it refused, so that no tool runs.
            Object.fromEntries([...Object.keys(input.shape), words].map((key) => [key, words])),
          ),
        ),
      ];
      for (const one of requests) await (await postRpc(server.url, token, one)).text();

      expect(server.auditEvents()).toHaveLength(before + requests.length);
      expect(server.logs.join()).not.toContain(words);
    });

    keepsRouteContract(() => server);

    it("refuses another site's page", async () => {
      const origin = 'https://elsewhere.example';
      const response = await postRpc(server.url, await server.token(), request, { origin });

      expect(response.status).toBe(403);
    });

    it('reports health and readiness without a token', async () => {
      const health = await fetch(`${server.origin}/health`);

      expect(await health.json()).toMatchObject({ status: 'ok', version: definition.version });
      await expect
        .poll(async () => (await fetch(`${server.origin}/ready`)).status, { timeout: 30_000 })
        .toBe(200);
    });
  });
}
