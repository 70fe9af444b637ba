import type { Element } from '@xmldom/xmldom';
import type { Extracted } from '../blocks.ts';
import { extractPages } from '../document/pages.ts';
import type { Part } from '../document/parts.ts';
import { WHITE } from '../document/visibility.ts';
import { hexColour, paletteOf } from './colours.ts';
import { readStory, type StoryContext } from './docx-story.ts';
import { isOn, readStyles } from './docx-styles.ts';
import { createNumberer } from './numbering.ts';
import { all, attribute, authorOf, child, children, openPackage } from './package.ts';
import { loadMainPart, loadPart, type PackagePart, relationId, targetOf } from './relations.ts';

export async function readDocx(bytes: Uint8Array): Promise<Extracted> {
  const zip = await openPackage(bytes);
  const main = await loadMainPart(zip, 'word/document.xml');
  const body = child(main.root, 'body');
  if (!body) throw new Error('It has no body');
  const load = (type: string): Promise<PackagePart> =>
    loadPart(zip, targetOf(main, type) ?? `word/${type}.xml`);
  const notes = { footnote: byId(await load('footnotes')), endnote: byId(await load('endnotes')) };

  const context: StoryContext = {
    part: main,
    palette: paletteOf((await load('theme')).root),
    styles: readStyles((await load('styles')).root),
    nextLabel: createNumberer((await load('numbering')).root),
    readNote(kind, id) {
      const { part, stories } = notes[kind];
      const story = stories.get(id);
      // Each is read once, so a note that refers to itself does no harm.
      return stories.delete(id) ? readStory(story, { ...context, part }) : undefined;
    },
  };
  const parts = readStory(body, context);

  const margins: Part[] = [];
  for (const id of marginsInUse(body, (await load('settings')).root)) {
    const part = await loadPart(zip, main.relations.get(id)?.target ?? '');
    margins.push({ kind: 'frame', parts: readStory(part.root, { ...context, part }) });
  }
  const page = attribute(child(main.root, 'background'), 'color');
  const background = page && page !== 'auto' ? hexColour(page) : WHITE;
  return {
    ...extractPages({ body: parts, margins, background }),
    author: await authorOf(zip),
  };
}

function byId(part: PackagePart): { part: PackagePart; stories: Map<string | undefined, Element> } {
  return {
    part,
    stories: new Map(children(part.root).map((note) => [attribute(note, 'id'), note])),
  };
}

/** Word keeps the header of a first or an even page even after it has been switched off. */
function marginsInUse(body: Element, settings: Element | undefined): Set<string | undefined> {
  const used = new Set<string | undefined>();
  /** A section that names no header of some type keeps that of the section before. */
  const current = new Map<string, Element>();
  for (const section of all(body, 'sectPr')) {
    if (section.parentNode?.localName === 'sectPrChange') continue;
    for (const reference of children(section)) {
      if (!reference.localName?.endsWith('Reference')) continue;
      current.set(`${reference.localName} ${attribute(reference, 'type')}`, reference);
    }
    for (const reference of current.values()) {
      const type = attribute(reference, 'type');
      if (type === 'first' && !isOn(section, 'titlePg')) continue;
      if (type === 'even' && !isOn(settings, 'evenAndOddHeaders')) continue;
      used.add(relationId(reference));
    }
  }
  return used;
}
