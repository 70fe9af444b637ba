import type { Element } from '@xmldom/xmldom';
import { MIXED } from '../document/visibility.ts';
import { attribute, child, children, numberOf } from './package.ts';

/** A theme's colours, by every name that a file uses for them. */
export type Palette = Map<string, string | undefined>;

/** Which of the theme's colours are the background and the text, unless a slide says otherwise. */
const USUAL_ROLES = { bg1: 'lt1', tx1: 'dk1', bg2: 'lt2', tx2: 'dk2' };

export function paletteOf(theme: Element | undefined, roles?: Element): Palette {
  const palette: Palette = new Map();
  for (const slot of children(child(theme, 'themeElements', 'clrScheme'))) {
    palette.set(slot.localName ?? '', colourOf(slot, palette));
  }
  for (const [role, usual] of Object.entries(USUAL_ROLES)) {
    palette.set(role, palette.get(attribute(roles, role) ?? usual));
  }
  return palette;
}

/** The colour inside an element. One that is tinted or see-through is not worked out. */
export function colourOf(holder: Element | undefined, palette: Palette): string {
  const [colour] = children(holder);
  if (children(colour).length > 0) return MIXED;
  const value = attribute(colour, 'lastClr') ?? attribute(colour, 'val') ?? '';
  if (colour?.localName === 'schemeClr') return palette.get(value) ?? MIXED;
  return hexColour(value);
}

export function hexColour(value: string): string {
  const named = value.replace(/^white\b.*/i, 'ffffff').replace(/^black\b.*/i, '000000');
  return /^#?([\da-f]{6})\b/i.exec(named)?.[1]?.toLowerCase() ?? MIXED;
}

/** What paints a shape, a cell or text: a colour, `null` for nothing, or undefined if it does not say. */
export function fillOf(
  properties: Element | undefined,
  palette: Palette,
): string | null | undefined {
  const fill = children(properties).find(({ localName }) => localName?.endsWith('Fill'));
  if (!fill) return undefined;
  const isClear = numberOf(child(children(fill)[0], 'alpha'), 'val') === 0;
  if (fill.localName === 'noFill' || isClear) return null;
  return fill.localName === 'solidFill' ? colourOf(fill, palette) : MIXED;
}

/** A shape's own fill, or else the one that its style takes from the theme. */
export function shapeFill(shape: Element | undefined, palette: Palette): string | null | undefined {
  const own = fillOf(child(shape, 'spPr'), palette);
  if (own !== undefined) return own;
  return numberOf(child(shape, 'style', 'fillRef'), 'idx') ? MIXED : undefined;
}
