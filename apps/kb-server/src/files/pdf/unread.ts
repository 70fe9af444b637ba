import type { ReadPage } from './read-page.ts';

/** A longer list of pages or names ends in "and more". */
const MAX_LISTED = 10;
const MAX_NAME = 80;

function list(items: (string | number)[]): string {
  return items.slice(0, MAX_LISTED).join(', ') + (items.length > MAX_LISTED ? ' and more' : '');
}

function quoted(names: string[]): string {
  return list([...new Set(names)].map((name) => `"${name.slice(0, MAX_NAME)}"`));
}

/** One sentence for each kind of thing that was left out, with its pages. */
export function unreadParts(pages: ReadPage[], attachments: string[]): string[] {
  const where = (test: (page: ReadPage) => unknown): string =>
    list(pages.flatMap((page, index) => (test(page) ? index + 1 : [])));
  const parts: [string, (found: string) => string][] = [
    [where((page) => page.damaged), (at) => `Page ${at} is damaged and was not read.`],
    [
      where((page) => page.hasPicture && page.fragments.length > 0),
      (at) => `Any words in the pictures on page ${at} were not read.`,
    ],
    [
      where((page) => page.hasHiddenText),
      (at) => `Hidden or struck-out text on page ${at} is left out.`,
    ],
    [where((page) => page.hasComments), (at) => `Comments on page ${at} are left out.`],
    [
      quoted(pages.flatMap((page) => page.watermarks ?? [])),
      (text) => `The watermark ${text} is left out.`,
    ],
    [
      quoted([...attachments, ...pages.flatMap((page) => page.attachments ?? [])]),
      (names) => `Attached files are not read: ${names}. Add each as a file of its own.`,
    ],
  ];
  return parts.flatMap(([found, sentence]) => (found ? sentence(found) : []));
}
