import { posix } from 'node:path';
import type { Element } from '@xmldom/xmldom';
import { UnreadableError } from '../blocks.ts';
import { HAS_PASSWORD } from '../formats.ts';
import { all, attribute, child, openPackage, readPart } from '../office/package.ts';

export interface OdfPackage {
  content: Element;
  styles: Element | undefined;
  author: string | undefined;
  /** The content of each embedded equation, chart or other document, by its link. */
  objects: Map<string, Element | undefined>;
}

export async function openOdf(bytes: Uint8Array): Promise<OdfPackage> {
  const zip = await openPackage(bytes);
  if (all(await readPart(zip, 'META-INF/manifest.xml'), 'encryption-data').length > 0) {
    throw new UnreadableError(HAS_PASSWORD);
  }
  const content = await readPart(zip, 'content.xml');
  if (!content) throw new Error('It has no content.xml');

  const objects: OdfPackage['objects'] = new Map();
  for (const object of all(content, 'object')) {
    const link = attribute(object, 'href') ?? '';
    if (!objects.has(link)) objects.set(link, await readPart(zip, posix.join(link, 'content.xml')));
  }
  const meta = child(await readPart(zip, 'meta.xml'), 'meta');
  const author = (child(meta, 'initial-creator') ?? child(meta, 'creator'))?.textContent;
  return {
    content,
    objects,
    styles: await readPart(zip, 'styles.xml'),
    author: author ?? undefined,
  };
}
