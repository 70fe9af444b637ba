import { expect, it } from 'vitest';
import { appendYaml, removeYaml } from './edit-yaml.ts';

const source = `servers:
  one:
    tools: { a: &rule 1 }

  # About two.
  two:
    tools: { b: *rule } # Shared.

list:
  - first # Needed.
  - second # Optional.
`;

it('adds after the last entry and its comment, and restyles nothing', () => {
  expect(appendYaml(source, ['list'], '- third')).toBe(`${source}  - third\n`);
  expect(appendYaml(source, ['servers'], '\nthree:\n  tools: {}')).toBe(
    source.replace('\nlist:', '\n  three:\n    tools: {}\n\nlist:'),
  );
});

it('removes an entry with its comments, and nothing else', () => {
  expect(removeYaml(source, ['servers'], 'two')).toBe(
    source.replace(/ +# About.*Shared.\n\n/s, ''),
  );
  expect(removeYaml(source, ['list'], 'first')).toBe(source.replace('  - first # Needed.\n', ''));
  expect(removeYaml(source, ['list'], 'absent')).toBe(source);
});

it('refuses a change that would break the file', () => {
  expect(() => appendYaml(source, ['servers'], 'one: {}')).toThrow('that name is taken');
  expect(() => appendYaml(source, ['servers', 'one', 'tools'], 'c: 1')).toThrow('each line');
  expect(() => removeYaml(source, ['servers'], 'one')).toThrow(/alias.*rule/);
});
