import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadLock, loadRegistry, type Registry } from '@kb/registry';
import { installRoot } from '../install-root.ts';
import { type Changes, currentText } from './changes.ts';
import { deploymentFiles } from './deployment.ts';
import { removeYaml } from './edit-yaml.ts';

interface Removal {
  paths: string[];
  changes: Changes;
  /** The names under which Skills knew its tools. */
  tools: string[];
}

const PRODUCTION = 'deploy/compose/production.yaml';
/** A line of `git status` for a folder that installing or building makes. */
const BUILT = /^!! .*\/(?:node_modules|dist|\.turbo)\/$/;

const registryWithout = (KB_DISABLE = ''): Registry =>
  loadRegistry(join(installRoot, 'registry.yaml'), { KB_ENABLE: 'all', KB_DISABLE });

/** What it takes to be rid of a server. It changes nothing yet. */
export function planRemoval(server: string): Removal {
  const { servers, scopes } = registryWithout();
  const entry = Object.hasOwn(servers, server) ? servers[server] : undefined;
  if (!entry) {
    throw new Error(`There is no ${server}. The registry has ${Object.keys(servers).join(', ')}.`);
  }
  const files = deploymentFiles(server);
  const paths = [`apps/${server}`, ...files.map(({ path }) => path)].filter((path) =>
    existsSync(join(installRoot, path)),
  );
  if (paths.length > 0) requireCommitted(paths);

  const kept = registryWithout(server).scopes;
  const { [server]: _removed, ...lock } = loadLock(join(installRoot, 'tools.lock.json'));
  const changes: Changes = {
    'tools.lock.json': `${JSON.stringify(lock, null, 2)}\n`,
    'registry.yaml': Object.keys(scopes)
      .filter((scope) => !(scope in kept))
      .reduce(
        (source, scope) => removeYaml(source, ['scopes'], scope),
        removeYaml(currentText('registry.yaml'), ['servers'], server),
      ),
    // The canary goes first, since it is an alias of the server's entry.
    [PRODUCTION]: [`${server}-canary`, server].reduce(
      (source, service) => removeYaml(source, ['services'], service),
      currentText(PRODUCTION),
    ),
  };
  for (const { list } of files)
    changes[list.file] = removeYaml(currentText(list.file), list.at, list.item);
  const tools = Object.entries(entry.tools).map(([name, rule]) => rule.as ?? name);
  return { paths, changes, tools };
}

/** Only what git or a build can bring back is deleted. */
function requireCommitted(paths: string[]): void {
  const { status, stdout } = spawnSync(
    'git',
    ['status', '--porcelain', '--untracked-files=normal', '--ignored=matching', '--', ...paths],
    { cwd: installRoot, encoding: 'utf8' },
  );
  const atRisk =
    status === 0
      ? stdout
          .split('\n')
          .filter((line) => line && !BUILT.test(line))
          .map((line) => line.slice(3))
      : paths;
  if (atRisk.length === 0) return;
  throw new Error(
    `Nothing was removed, because git could not bring it back. Commit or move ${atRisk.join(', ')} first.`,
  );
}
