import { posix } from 'node:path';
import type { Element } from '@xmldom/xmldom';
import type JSZip from 'jszip';
import { attribute, children, readPart } from './package.ts';

export interface Relation {
  id: string;
  /** The last word of its type, such as `chart`. */
  type: string;
  /** The path of a part, or an address outside the file. */
  target: string;
}

/** One XML file of a package, with what it refers to. */
export interface PackagePart {
  root: Element | undefined;
  relations: Map<string | undefined, Relation>;
  /** Its charts and diagrams, by the id of their relation. */
  graphics: Map<string | undefined, Element | undefined>;
}

export async function loadPart(zip: JSZip, path: string): Promise<PackagePart> {
  const relations = await relationsOf(zip, path);
  const graphics: PackagePart['graphics'] = new Map();
  const byPath = new Map<string, Element | undefined>();
  for (const { id, type, target } of relations.values()) {
    if (type !== 'chart' && type !== 'diagramData') continue;
    if (!byPath.has(target)) byPath.set(target, await readPart(zip, target));
    graphics.set(id, byPath.get(target));
  }
  return { root: await readPart(zip, path), relations, graphics };
}

/** The document or the presentation itself. It need not be at its usual path. */
export async function loadMainPart(zip: JSZip, usualPath: string): Promise<PackagePart> {
  const relations = await relationsOf(zip, '');
  const main = await loadPart(zip, targetOf({ relations }, 'officeDocument') ?? usualPath);
  if (!main.root) throw new Error(`It has no ${usualPath}`);
  return main;
}

export function targetOf(part: Pick<PackagePart, 'relations'>, type: string): string | undefined {
  return [...part.relations.values()].find((relation) => relation.type === type)?.target;
}

/** The `r:id` of an element, which may have a plain `id` as well. */
export function relationId(element: Element | undefined): string | undefined {
  return Array.from(element?.attributes ?? []).find((one) => one.localName === 'id' && one.prefix)
    ?.value;
}

async function relationsOf(zip: JSZip, path: string): Promise<PackagePart['relations']> {
  const { dir, base } = posix.parse(path);
  const relations = children(await readPart(zip, posix.join(dir, '_rels', `${base}.rels`)));
  return new Map(
    relations.map((relation) => {
      const [id = '', type = '', target = '', mode] = ['Id', 'Type', 'Target', 'TargetMode'].map(
        (name) => attribute(relation, name),
      );
      const resolved = mode === 'External' ? target : posix.resolve('/', dir, target).slice(1);
      return [id, { id, type: posix.basename(type), target: resolved }];
    }),
  );
}
