import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadRegistry } from './load.ts';

const server = (enabled: boolean, tools: object) => ({
  enabled,
  owner: 'team@example.com',
  endpoint: 'http://server:8080/mcp',
  version: '1.0.0',
  sensitivity: 'low',
  targets: { p95_ms: 100, availability: 0.99 },
  docs: 'README.md',
  review: { status: 'approved', last_audit: null },
  tools,
});
const registry = JSON.stringify({
  scopes: { shared: 'Both use it', extra: 'Only the one that is off', unused: 'Neither' },
  admins: {},
  servers: {
    main: server(true, { a: { scope: 'shared' } }),
    spare: server(false, { b: { scope: 'shared' }, c: { scope: 'extra' } }),
  },
});
const path = join(mkdtempSync(join(tmpdir(), 'kb-registry-')), 'registry.yaml');
writeFileSync(path, registry);

it('leaves out a server that is off, and the scopes that only it uses', () => {
  const { servers, scopes } = loadRegistry(path, {});

  expect(Object.keys(servers)).toEqual(['main']);
  expect(Object.keys(scopes)).toEqual(['shared', 'unused']);
});

it.each(['spare', 'main, spare', 'all'])('switches it on with KB_ENABLE=%s', (KB_ENABLE) => {
  const { servers, scopes } = loadRegistry(path, { KB_ENABLE });

  expect(Object.keys(servers)).toEqual(['main', 'spare']);
  expect(scopes).toHaveProperty('extra');
});

it('switches a server off with KB_DISABLE, even one that KB_ENABLE names', () => {
  const { servers } = loadRegistry(path, { KB_ENABLE: 'all', KB_DISABLE: 'main' });

  expect(Object.keys(servers)).toEqual(['spare']);
});

it.each(['KB_ENABLE', 'KB_DISABLE'])('names a misspelt server in %s', (variable) => {
  expect(() => loadRegistry(path, { [variable]: 'spar' })).toThrow(/spar, .* only: main, spare/);
});

it("takes a server's address from the environment, and names a variable that holds none", () => {
  const MAIN_URL = 'http://main:9000/mcp';

  expect(loadRegistry(path, { MAIN_URL }).servers.main?.endpoint).toBe(MAIN_URL);
  expect(() => loadRegistry(path, { MAIN_URL: 'main:9000' })).toThrow(/MAIN_URL .* http or https/);
  expect(() => loadRegistry(path, { SPARE_URL: 'unused' })).not.toThrow();
});
