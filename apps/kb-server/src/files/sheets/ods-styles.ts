import { MIN_VISIBLE_POINTS } from './sheet.ts';
import { all, children, type Node } from './xml.ts';

const POINTS: Record<string, number> = { pt: 1, px: 0.75, pc: 12, in: 72, cm: 28.35, mm: 2.835 };

export interface OdsStyles {
  /** Takes in a `style:style`, or the style of a date. */
  add: (node: Node) => void;
  /** A style's settings, with those that it inherits. */
  settingsOf(name: string | undefined): Node['attributes'];
  /** The parts of a date that a cell's style shows. */
  datePartsOf(name: string | undefined): string[] | undefined;
}

export function createStyles(): OdsStyles {
  const styles = new Map<string | undefined, Node['attributes']>();
  const dates = new Map<string | undefined, string[]>();

  function add(node: Node): void {
    const { name = '' } = node.attributes;
    const parts = children(node);
    if (node.name === 'date-style') {
      dates.set(
        name,
        parts.map((part) => part.name),
      );
      return;
    }
    const own = parts.filter((part) => part.name.endsWith('-properties'));
    styles.set(
      name,
      Object.fromEntries([node, ...own].flatMap(({ attributes }) => Object.entries(attributes))),
    );
  }

  function settingsOf(name: string | undefined): Node['attributes'] {
    let settings: Node['attributes'] = {};
    const seen = new Set<string>();
    for (let next = name; next && !seen.has(next); next = styles.get(next)?.['parent-style-name']) {
      seen.add(next);
      settings = { ...styles.get(next), ...settings };
    }
    return settings;
  }

  return { add, settingsOf, datePartsOf: (name) => dates.get(settingsOf(name)['data-style-name']) };
}

/** Whether a width or height such as "0.01cm" is too small to show anything. */
export function isThin(length = ''): boolean {
  return parseFloat(length) * (POINTS[length.slice(-2)] ?? NaN) < MIN_VISIBLE_POINTS;
}

/** The headers or footers of a page style that are switched on. */
export function printedParts(styles: Node | undefined, page: string, part: string): Node[] {
  return all(styles, 'master-page')
    .filter(({ attributes }) => attributes.name === page)
    .flatMap((master) => children(master))
    .filter(({ name, attributes }) => name.startsWith(part) && attributes.display !== 'false');
}
