import { posix } from 'node:path';
import type { Element } from '@xmldom/xmldom';
import type JSZip from 'jszip';
import { type Block, type Extracted, unwrap } from '../blocks.ts';
import { tableBlocks } from '../table.ts';
import { all, authorOf, child, children, openPackage, readPart } from './package.ts';

const FURNITURE = /^(sldNum|dt|ftr|hdr|sldImg)$/;

export async function readPptx(bytes: Uint8Array): Promise<Extracted> {
  const zip = await openPackage(bytes);
  const slidePaths = await relationsOf(zip, 'ppt/presentation.xml');
  const order = all(child(await readPart(zip, 'ppt/presentation.xml'), 'sldIdLst'), 'sldId');
  const blocks: Block[] = [];

  for (const [index, entry] of order.entries()) {
    const path = slidePaths.get(entry.getAttribute('r:id')) ?? '';
    const slide = await readPart(zip, path);
    if (slide?.getAttribute('show') === '0') continue;
    const shapes = all(slide, 'sp');
    const title = shapes.find((shape) => /title/i.test(roleOf(shape)));
    blocks.push(
      { kind: 'place', text: `slide ${index + 1}` },
      { kind: 'heading', level: 2, text: linesOf(title).join(' ') },
      ...textBlocks(shapes.filter((shape) => shape !== title)),
      ...all(slide, 'tbl').flatMap(readTable),
    );
    for (const related of (await relationsOf(zip, path)).values()) {
      if (/\/charts\/chart/.test(related)) blocks.push(...readChart(await readPart(zip, related)));
      if (/\/diagrams\/data/.test(related))
        blocks.push(...textBlocks(all(await readPart(zip, related), 'pt')));
      if (/\/notesSlides\//.test(related))
        blocks.push(...textBlocks(all(await readPart(zip, related), 'sp')));
    }
  }
  return { blocks, author: await authorOf(zip) };
}

/** The paths of the parts that a part refers to, by relationship id. */
async function relationsOf(zip: JSZip, path: string): Promise<Map<string | null, string>> {
  const { dir, base } = posix.parse(path);
  const relations = children(await readPart(zip, `${dir}/_rels/${base}.rels`));
  return new Map(
    relations.map((relation) => [
      relation.getAttribute('Id'),
      posix.resolve('/', dir, relation.getAttribute('Target') ?? '').slice(1),
    ]),
  );
}

function roleOf(shape: Element): string {
  return all(shape, 'ph')[0]?.getAttribute('type') ?? '';
}

function linesOf(parent: Element | undefined): string[] {
  return all(parent, 'p')
    .map((line) =>
      unwrap(
        children(line)
          .filter(
            (run) => !/^(sng|dbl)Strike$/.test(child(run, 'rPr')?.getAttribute('strike') ?? ''),
          )
          .map((run) => (run.localName === 'br' ? '\n' : (child(run, 't')?.textContent ?? '')))
          .join(''),
      ),
    )
    .filter(Boolean);
}

function textBlocks(shapes: Element[]): Block[] {
  return shapes
    .filter((shape) => !FURNITURE.test(roleOf(shape)))
    .flatMap(linesOf)
    .map((text) => ({ kind: 'paragraph', text }));
}

function readTable(table: Element): Block[] {
  const rows: string[][] = [];
  for (const line of children(table, 'tr')) {
    const row: string[] = [];
    for (const cell of children(line, 'tc')) {
      const merged = cell.hasAttribute('hMerge')
        ? row.at(-1)
        : cell.hasAttribute('vMerge')
          ? rows.at(-1)?.[row.length]
          : undefined;
      row.push(merged ?? linesOf(cell).join(' '));
    }
    rows.push(row);
  }
  return tableBlocks({ rows });
}

/** A chart keeps a copy of its figures, which read well as a table. */
function readChart(chart: Element | undefined): Block[] {
  const values = (parent: Element | undefined): string[] => {
    const points: string[] = [];
    for (const point of all(parent, 'pt'))
      points[Number(point.getAttribute('idx'))] = point.textContent ?? '';
    return Array.from(points);
  };
  const series = all(chart, 'ser');
  const caption = linesOf(child(chart, 'chart', 'title')).join(' ');
  const rows = [
    ['', ...values(child(series[0], 'cat'))],
    ...series.map((one) => [
      all(child(one, 'tx'), 'v')[0]?.textContent ?? '',
      ...values(child(one, 'val')),
    ]),
  ];
  return [{ kind: 'paragraph', text: caption }, ...tableBlocks({ rows, headerRows: 1, caption })];
}
