import { type Changes, currentText, fromTemplate, fromTemplates, newFile } from './changes.ts';
import { deploymentFiles } from './deployment.ts';
import { appendYaml } from './edit-yaml.ts';
import { spell } from './names.ts';

/** Keeps `create_NAME_record` within the 40 characters that the contract suite allows a tool. */
const MAX_NAME = 26;

export function newServer(given: string): Changes {
  const names = spell(given.replace(/[-_]server$/, ''), MAX_NAME);
  const values = { ...names, server: `${names.name}-server` };
  const add = (source: string, key: string, entry: string): string =>
    appendYaml(source, [key], fromTemplate(`entries/${entry}.yaml`, values));

  const changes: Changes = {
    ...fromTemplates('server', `apps/${values.server}`, values),
    ...fromTemplates('server-skill', `skills/${names.name}`, values),
    'registry.yaml': add(
      add(currentText('registry.yaml'), 'scopes', 'scopes'),
      'servers',
      'registry',
    ),
  };
  for (const { template, path, list } of deploymentFiles(values.server)) {
    changes[newFile(path)] = fromTemplate(template, values);
    changes[list.file] = appendYaml(currentText(list.file), list.at, `- ${list.item}`);
  }
  return changes;
}
