import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { root } from './demo.ts';

const read = (path: string) => readFileSync(join(root, path), 'utf8');
const sectionsOf = (page: string) => read(page).split(/^#+ /m);
/** The names in the first column of a section's tables. */
const settingsIn = (section: string) =>
  (section.match(/^\| `[^|]+/gm) ?? []).flatMap((cell) => cell.match(/\w+/g) ?? []);

it('Compose passes each setting on from .env, or the deployment guide says why not', () => {
  const files = readdirSync(join(root, 'deploy/compose')).map(
    (name) => parse(read(`deploy/compose/${name}`), { merge: true }).services,
  );
  const isPassed = (service: string, name: string) =>
    files
      .flatMap((services) => [services[service], services.service])
      .some(
        (entry) =>
          entry?.environment?.[name] === null ||
          JSON.stringify(entry ?? {}).includes(`\${${name}:`),
      );
  const explained = sectionsOf('docs/deployment.md')
    .filter((section) => section.startsWith('Settings\n'))
    .flatMap(settingsIn);

  const lost = sectionsOf('docs/configuration.md').flatMap((section) => {
    const service = section.slice(0, section.indexOf('\n'));
    return settingsIn(section)
      .filter((name) => !isPassed(service, name) && !explained.includes(name))
      .map((name) => `${service}: ${name}`);
  });

  expect(lost).toEqual([]);
});
