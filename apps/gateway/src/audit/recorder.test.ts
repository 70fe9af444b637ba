import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { startService } from '@kb/runtime';
import { expect, it, onTestFinished } from 'vitest';
import type { Catalog } from '../catalog/catalog.ts';
import { openState } from '../database.ts';
import { settings } from '../settings.ts';
import { openAudit } from './recorder.ts';

const catalog = {
  registry: { servers: { payroll: { sensitivity: 'high' }, wiki: { sensitivity: 'low' } } },
  tools: new Map(),
} as unknown as Catalog;

it.each(['tools/call', 'http'])("keeps no value of a sensitive server's %s", async (method) => {
  const { record, stop } = await startService(
    {
      name: 'gateway',
      version: '0',
      summary: '',
      settings,
      start: async (context) => openAudit(context, await openState(context), () => catalog),
    },
    {
      KB_DATA_DIR: mkdtempSync(join(process.env.KB_TEST_SCRATCH!, 'audit-')),
      KB_PUBLIC_URL: 'https://assistant.example.com',
      KB_IDENTITY_URL: 'http://identity',
      KB_GATEWAY_SECRET: 'g'.repeat(32),
      KB_AUDIT_SECRET: 'a'.repeat(32),
      LOG_LEVEL: 'silent',
    },
  );
  onTestFinished(stop);
  const kept = async (server: string) =>
    (await record({ server, method, arguments: { month: 'May' }, result: 'ok', startedAt: 0 }))
      .arguments;

  expect(await kept('payroll')).toEqual({ month: '***' });
  expect(await kept('wiki')).toEqual({ month: 'May' });
});
