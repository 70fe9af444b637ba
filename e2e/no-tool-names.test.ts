import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { root } from './demo.ts';

const HOSTS = [
  'packages/agent/src',
  'apps/assistant/src',
  'apps/assistant/web',
  'apps/gateway/src',
];
/** The agent answers from the knowledge base, so it knows those tools. */
const KNOWN_SERVER = 'kb-server';

it('names no business tool in the agent, the assistant or the gateway', () => {
  const { servers } = parse(readFileSync(join(root, 'registry.yaml'), 'utf8'));
  const tools = Object.keys(servers)
    .filter((server) => server !== KNOWN_SERVER)
    .flatMap((server) => Object.keys(servers[server].tools ?? {}))
    // A company's own tool may have an everyday word for a name, such as `search`.
    .filter((tool) => tool.includes('_'));
  const files = HOSTS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
      .map((file) => join(folder, file)),
  );

  const named = files.flatMap((file) => {
    const words = new Set(readFileSync(join(root, file), 'utf8').match(/\w+/g));
    return tools.filter((tool) => words.has(tool)).map((tool) => `${file}: ${tool}`);
  });

  expect(files).toContain(join('packages/agent/src', 'cards.ts'));
  expect(named).toEqual([]);
});
