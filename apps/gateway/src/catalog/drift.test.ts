import { pinTools } from '@kb/registry';
import type { Sender } from '@kb/server-kit/endpoint';
import { expect, it } from 'vitest';
import type { Destination, Upstreams } from '../upstream/upstreams.ts';
import type { Catalog } from './catalog.ts';
import { createDriftCheck } from './drift.ts';

const search = { name: 'search', inputSchema: { type: 'object' } };
const catalog = { lock: { wiki: { '1.0.0': pinTools([search]) } } } as unknown as Catalog;
const destination = {
  server: 'wiki',
  version: '1.0.0',
  entry: { version: '1.0.0', tools: { search: {} } },
} as unknown as Destination;

it('keeps what it last knew when a server lists tools that cannot be compared', async () => {
  let items = {};
  for (let depth = 0; depth < 50_000; depth++) items = { items };
  const listed = { items: [{ ...search, inputSchema: { type: 'object', items } }] };
  const drift = createDriftCheck(
    () => catalog,
    { list: async () => listed } as unknown as Upstreams,
    { raise: async () => {}, recent: async () => [] },
    () => {},
  );

  await expect(drift.inspect(destination, {} as Sender)).rejects.toThrow(RangeError);
  expect([...drift.lastKnown(destination).pinned.keys()]).toEqual(['search']);
});
