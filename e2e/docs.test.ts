import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from './demo.ts';

const markdownIn = (folder: string, recursive = false) =>
  readdirSync(join(root, folder), { recursive, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));
const withoutCode = (path: string) => readFileSync(path, 'utf8').replace(/```[^]*?```/g, '');
const anchorsOf = (path: string) =>
  Array.from(withoutCode(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

it('every link in the docs leads to a file, and to a heading in it', () => {
  const apps = readdirSync(join(root, 'apps')).flatMap((app) => markdownIn(`apps/${app}`));
  const links = [...markdownIn('.'), ...markdownIn('docs', true), ...apps].flatMap((page) =>
    Array.from(
      withoutCode(join(root, page))
        .replace(/`[^`\n]*`/g, 'code')
        .matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g),
      ([link, file, anchor]) => {
        const target = file ? join(root, dirname(page), file) : join(root, page);
        return {
          page,
          link,
          works: existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)),
        };
      },
    ),
  );

  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ works }) => !works)).toEqual([]);
});
