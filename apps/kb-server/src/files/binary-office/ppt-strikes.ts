/**
 * The .ppt format is older than PowerPoint's strike-through. PowerPoint 2007 and later keep it in a
 * copy of the shape in their own format, a small zip that [MS-ODRAW] calls the metroBlob.
 */
import type { Element } from '@xmldom/xmldom';
import type { Paragraph } from '../document/parts.ts';
import { all, attribute, child, children, openPackage, readPart } from '../office/package.ts';
import type { ArtShape } from './office-art.ts';

/** A shape's paragraphs: for each of their characters, whether it is struck out. */
export type Strikes = boolean[][];

const SHAPE_PART = 'drs/shapexml.xml';
/** The copy of a table or a group, which does not say which of the old shapes each text belongs to. */
const GROUP_PARTS = ['drs/e2oDoc.xml', 'drs/groupshapexml.xml'];

/** Finds the shapes that have struck-out text. Where its place is not known, the list is empty. */
export async function findStrikes(shapes: ArtShape[]): Promise<[ArtShape, Strikes][]> {
  const found: [ArtShape, Strikes][] = [];
  for (const shape of shapes) {
    // PowerPoint too shows the old shape if its copy is damaged.
    const strikes = shape.newerCopy && (await strikesIn(shape.newerCopy).catch(() => undefined));
    // What a group's copy says falls to its members, unless they have copies of their own.
    if (strikes) for (const one of [shape, ...shape.members]) found.push([one, strikes]);
    for (const inner of await findStrikes(shape.members)) found.push(inner);
  }
  return found;
}

async function strikesIn(copy: Buffer): Promise<Strikes | undefined> {
  const zip = await openPackage(copy);
  for (const path of GROUP_PARTS) if (all(await readPart(zip, path), 'r').some(isStruck)) return [];
  const strikes = children(child(await readPart(zip, SHAPE_PART), 'txBody'), 'p').map((paragraph) =>
    children(paragraph).flatMap((run) => {
      const text = run.localName === 'br' ? '\n' : (child(run, 't')?.textContent ?? '');
      return Array<boolean>(text.length).fill(isStruck(run));
    }),
  );
  return strikes.flat().includes(true) ? strikes : undefined;
}

function isStruck(run: Element): boolean {
  return (attribute(child(run, 'rPr'), 'strike') ?? 'noStrike') !== 'noStrike';
}

/**
 * Marks the struck-out characters by their places, as the copy may hold only stand-ins for the letters.
 * Gives nothing if the lengths differ: an older program has then changed the text, and not its copy.
 */
export function withStrikes(paragraphs: Paragraph[], strikes: Strikes): Paragraph[] | undefined {
  const lengths = paragraphs.map(({ runs }) => runs.map(({ text }) => text).join('').length);
  if (lengths.join() !== strikes.map(({ length }) => length).join()) return undefined;
  return paragraphs.map((paragraph, index) => {
    const isStruckAt = strikes[index] ?? [];
    let start = 0;
    const runs = paragraph.runs.flatMap(({ text, look }) => {
      const own = isStruckAt.slice(start, (start += text.length));
      const cuts = [...own.keys()].filter((at) => own[at] !== own[at - 1]);
      return cuts.map((from, at) => ({
        text: text.slice(from, cuts[at + 1]),
        look: { ...look, struck: look.struck || own[from] },
      }));
    });
    return { ...paragraph, runs };
  });
}
