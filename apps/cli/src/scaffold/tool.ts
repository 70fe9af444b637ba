import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadRegistry } from '@kb/registry';
import { installRoot } from '../install-root.ts';
import { type Changes, currentText, fromTemplates } from './changes.ts';
import { appendYaml } from './edit-yaml.ts';
import { spell } from './names.ts';

export function newTool(givenServer: string, givenTool: string): Changes {
  const names = spell(givenTool, 40);
  if (!names.snake.includes('_')) {
    throw new Error(`Name a tool with a verb and a noun, such as get_${names.snake}.`);
  }
  const { servers } = loadRegistry(join(installRoot, 'registry.yaml'), { KB_ENABLE: 'all' });
  const server = `${givenServer.replace(/-server$/, '')}-server`;
  const serverFile = `apps/${server}/src/server.ts`;
  const entry = servers[server];
  if (!entry || !existsSync(join(installRoot, serverFile))) {
    throw new Error(
      `There is no ${server} here. The registry has ${Object.keys(servers).join(', ')}.`,
    );
  }
  const owner = Object.entries(servers).find(([, { tools }]) => names.snake in tools)?.[0];
  if (owner) throw new Error(`${owner} already has ${names.snake}. Choose another name.`);

  // The new tool opens the server to nobody who could not call it before.
  const rules = Object.values(entry.tools);
  const sibling = rules.find(({ write }) => !write) ?? rules[0];
  const source = currentText(serverFile);
  const definition = /export const (\w+) = defineServer/.exec(source)?.[1];
  if (!sibling || !definition || !/\btools: \[/.test(source)) {
    throw new Error(
      `${serverFile} must export a defineServer() call that lists at least one tool.`,
    );
  }
  const { scope, groups, clients } = sibling;
  const rule = Object.entries({ scope, groups, ...(clients && { clients }) })
    .map(([key, value]) => `${key}: ${Array.isArray(value) ? JSON.stringify(value) : value}`)
    .join(', ');
  const values = {
    ...names,
    server,
    scope,
    definition,
    env: JSON.stringify(entry.demo?.env ?? {}),
  };

  return {
    ...fromTemplates('tool', `apps/${server}/src/tools`, values),
    [serverFile]: source
      .replace(/^import /m, `import { ${names.camel} } from './tools/${names.name}.ts';\n$&`)
      .replace(/(\btools: \[[^\]]*?)[\s,]*\]/, `$1, ${names.camel}]`),
    'registry.yaml': appendYaml(
      currentText('registry.yaml'),
      ['servers', server, 'tools'],
      `${names.snake}: { ${rule} }`,
    ),
  };
}
