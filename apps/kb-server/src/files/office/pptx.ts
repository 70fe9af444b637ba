import type { Element } from '@xmldom/xmldom';
import type { Extracted } from '../blocks.ts';
import { EMUS_PER_POINT } from '../document/lengths.ts';
import { extractSlides, type Slide } from '../document/slides.ts';
import { MIXED, WHITE } from '../document/visibility.ts';
import { colourOf, fillOf, type Palette, paletteOf } from './colours.ts';
import { authorOf, child, children, flagOf, numberOf, openPackage } from './package.ts';
import { shapesOf } from './pptx-shapes.ts';
import { loadMainPart, loadPart, type PackagePart, relationId, targetOf } from './relations.ts';

/** The first of a theme's backgrounds, which is one plain colour. */
const PLAIN_BACKGROUND = 1001;

export async function readPptx(bytes: Uint8Array): Promise<Extracted> {
  const zip = await openPackage(bytes);
  const main = await loadMainPart(zip, 'ppt/presentation.xml');
  const shared = new Map<string, PackagePart>();
  async function template(from: PackagePart, type: string): Promise<PackagePart> {
    const path = targetOf(from, type) ?? '';
    const part = shared.get(path) ?? (await loadPart(zip, path));
    shared.set(path, part);
    return part;
  }

  const slides: Slide[] = [];
  for (const [index, entry] of children(child(main.root, 'sldIdLst')).entries()) {
    const slide = await loadPart(zip, main.relations.get(relationId(entry))?.target ?? '');
    if (!slide.root) throw new Error(`Slide ${index + 1} is missing`);
    if (flagOf(slide.root, 'show') === false) continue;
    const layout = await template(slide, 'slideLayout');
    const master = await template(layout, 'slideMaster');
    const layers = [slide.root, layout.root, master.root];
    const roles = layers.map(
      (root) => child(root, 'clrMapOvr', 'overrideClrMapping') ?? child(root, 'clrMap'),
    );
    const palette = paletteOf((await template(master, 'theme')).root, roles.find(Boolean));

    // A template's placeholders hold only prompts. Its other shapes show on each slide that uses it.
    const hiddenFrom = layers.findIndex((root) => flagOf(root, 'showMasterSp') === false);
    const backdrop = (hiddenFrom < 0 ? [layout, master] : [layout, master].slice(0, hiddenFrom))
      .reverse()
      .flatMap((part) => shapesOf({ part, palette, templates: [] }, { placeholders: false }));
    const templates = [layout.root, master.root];
    const notes = await loadPart(zip, targetOf(slide, 'notesSlide') ?? '');
    slides.push({
      number: index + 1,
      background: backgroundOf(layers, palette),
      template: backdrop,
      shapes: shapesOf({ part: slide, palette, templates }, { placeholders: true }),
      notes: shapesOf({ part: notes, palette, templates: [] }, { placeholders: true })
        .filter(({ role }) => role !== 'footer')
        .flatMap(({ parts }) => parts),
    });
  }

  const side = (name: string): number =>
    (numberOf(child(main.root, 'sldSz'), name) ?? Infinity) / EMUS_PER_POINT;
  const page = { left: 0, top: 0, right: side('cx'), bottom: side('cy') };
  return { ...extractSlides(slides, page), author: await authorOf(zip) };
}

function backgroundOf(layers: (Element | undefined)[], palette: Palette): string {
  const background = layers.map((root) => child(root, 'cSld', 'bg')).find(Boolean);
  if (!background) return palette.get('bg1') ?? WHITE;
  const themed = child(background, 'bgRef');
  if (numberOf(themed, 'idx') === PLAIN_BACKGROUND) return colourOf(themed, palette);
  return fillOf(child(background, 'bgPr'), palette) ?? MIXED;
}
