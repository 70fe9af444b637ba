import { OutboundError } from '@kb/runtime';
import { defineServer, defineTool, ToolError } from '@kb/server-kit';
import { startTestServer } from '@kb/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { callOverHttp } from '../load/caller.ts';

it.each([
  ['write', 'deadline', true, undefined],
  ['write', 'internal', true, new Error('A bug.')],
  ['write', 'broken', true, new OutboundError('broken', 'system')],
  ['write', 'server_error', true, new OutboundError('server_error', 'system')],
  ['write', 'unreachable', undefined, new OutboundError('unreachable', 'system')],
  ['write', 'full', undefined, new ToolError('full', 'There is no room.')],
  ['read', 'deadline', undefined, undefined],
] as const)(
  'a %s that fails with %s has outcome_unknown: %s',
  async (effect, reason, flag, error) => {
    const tool = defineTool({
      name: 'act',
      title: 'Act',
      description: 'Fails, or never ends.',
      effect,
      scope: 'notes',
      deadlineMs: 50,
      input: z.object({}),
      output: z.object({}),
      run: () => (error ? Promise.reject(error) : new Promise<never>(() => {})),
      render: () => 'Done.',
    });
    const server = await startTestServer(
      defineServer({
        name: 'failing',
        version: '1.0.0',
        summary: 'a tool that fails',
        sensitivity: 'normal',
        settings: {},
        open: () => ({ deps: {} }),
        tools: [tool],
      }),
    );
    onTestFinished(server.stop);

    const answer = await callOverHttp(server.url, 'act', {}, { token: await server.token() });

    const failure = JSON.parse(answer.text).result._meta['kb-assistant/failure'];
    expect([failure.reason, failure.outcome_unknown]).toEqual([reason, flag]);
  },
);
