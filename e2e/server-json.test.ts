import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireOrSkip } from '@kb/testkit';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { root } from './demo.ts';

const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
const apps = join(root, 'apps');
const servers = readdirSync(apps).filter(
  (name) => name.endsWith('-server') && existsSync(join(apps, name, 'package.json')),
);

it.each(servers)('%s has a server.json with its name and version', (name) => {
  expect(read(apps, name, 'server.json')).toMatchObject({
    name: expect.stringMatching(`/${name}$`),
    version: read(apps, name, 'package.json').version,
  });
});

it.for(servers)("%s's server.json is valid by the MCP registry's schema", (name, context) => {
  const reason =
    "Set KB_TEST_SERVER_SCHEMA to a copy of the file that server.json's $schema names.";
  const schema = read(requireOrSkip(context, process.env.KB_TEST_SERVER_SCHEMA, reason));
  const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  const manifest = read(apps, name, 'server.json');
  validate(manifest);

  expect(validate.errors).toBeNull();
  expect(manifest.$schema).toBe(schema.$id);
});
