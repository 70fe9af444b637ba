import { posix } from 'node:path';
import { keywords } from '@kb/text';
import { formatOf } from './formats.ts';

/** Where a word begins in a name that is written without spaces, as TravelPolicy or HR031Vision. */
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll}{2})/gu;

/**
 * What a path says that the title does not: "vendors Northwind" for vendors/Northwind/contact.md,
 * titled "Contact". Where the last part is no file's name, it is a page's title or a bare id.
 */
export function wordsOfPath(path: string, title: string): string {
  const { dir, name } = posix.parse(path);
  const inTitle = new Set(keywords(title));
  return (
    [...dir.split('/'), formatOf(path) ? name : '']
      .filter((part) => keywords(part).some((term) => !inTitle.has(term)))
      // Both forms, since OneDrive is one word and TravelPolicy is two.
      .flatMap((part) => [...new Set([part, part.replace(HUMP, ' ')])])
      .join(' ')
      .replace(/_|(?<=\p{L})-(?=\p{L})/gu, ' ')
  );
}
