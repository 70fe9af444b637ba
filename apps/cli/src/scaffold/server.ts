import { appendYaml } from './append-yaml.ts';
import { type Changes, currentText, fromTemplate, fromTemplates } from './changes.ts';
import { spell } from './names.ts';

/** Keeps `create_NAME_record` within the 40 characters that the contract suite allows a tool. */
const MAX_NAME = 26;

export function newServer(given: string): Changes {
  const names = spell(given.replace(/-server$/, ''), MAX_NAME);
  const values = { ...names, server: `${names.name}-server` };
  const add = (source: string, key: string, entry: string): string =>
    appendYaml(source, [key], fromTemplate(`entries/${entry}.yaml`, values));

  return {
    ...fromTemplates('server', `apps/${values.server}`, values),
    ...fromTemplates('server-skill', `skills/${names.name}`, values),
    'registry.yaml': add(
      add(currentText('registry.yaml'), 'scopes', 'scopes'),
      'servers',
      'registry',
    ),
  };
}
