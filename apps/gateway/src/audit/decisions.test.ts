import { openAuditLog } from '@kb/audit-log';
import type { Decision } from '@kb/auth-audit';
import { expect, it } from 'vitest';
import type { Catalog } from '../catalog/catalog.ts';
import { startParts } from '../test-gateway.ts';
import { recordDecisions } from './decisions.ts';

const decision: Decision = {
  id: 'ab'.repeat(16),
  time: '2026-03-01T09:00:00.000Z',
  by: { user: 'it', department: null, sign_in: 'demo' },
  result: 'declined',
  approval_id: null,
  requested_by: 'engineer',
  client: 'assistant',
  server: 'notes',
  tool: 'sign_note',
};

it('records a decision once, though identity hands it over again', async () => {
  let [waiting, drops] = [[decision], 0];
  const identity = {
    claimDecisions: async () => waiting,
    async dropDecisions() {
      if (++drops === 1) throw new Error('The connection broke.');
      waiting = [];
    },
  };
  const catalog = () => ({ registry: { servers: {} } }) as Catalog;
  const { log, catchUp } = await startParts({}, async (context) => {
    const opened = await openAuditLog(context, 'secret');
    return { log: opened, catchUp: recordDecisions(context, catalog, identity, opened) };
  });

  await catchUp();
  await catchUp();

  expect([drops, waiting]).toEqual([2, []]);
  expect(await log.find({}, 10)).toMatchObject([
    { time: decision.time, actor: decision.by, result: 'declined', tool: 'sign_note' },
  ]);
});
