import { MIN_VISIBLE_POINTS } from './sheet.ts';
import { all, children, type Node } from './xml.ts';

const POINTS: Record<string, number> = { pt: 1, px: 0.75, pc: 12, in: 72, cm: 28.35, mm: 2.835 };

export interface OdsStyles {
  /** Takes in a `style:style`, or the style of a date. */
  add(node: Node): void;
  /** A style's settings, with those that it inherits. */
  settingsOf(name: string | undefined): Node['attributes'];
  /** The parts of a date that a cell's style shows. */
  datePartsOf(name: string | undefined): string[] | undefined;
}

export function createStyles(): OdsStyles {
  const styles = new Map<string | undefined, Node['attributes']>();
  const dates = new Map<string | undefined, string[]>();
  const settingsOf: OdsStyles['settingsOf'] = (name) => (name && styles.get(name)) || {};
  return {
    add(node) {
      const { name } = node.attributes;
      if (node.name === 'date-style')
        dates.set(
          name,
          children(node).map((part) => part.name),
        );
      else {
        const own = children(node).filter((part) => part.name.endsWith('-properties'));
        styles.set(
          name,
          Object.assign({}, node.attributes, ...own.map(({ attributes }) => attributes)),
        );
      }
    },
    settingsOf(name) {
      let settings = settingsOf(name);
      const seen = new Set([name]);
      for (let parent = settings['parent-style-name']; !seen.has(parent) && parent;) {
        seen.add(parent);
        settings = { ...settingsOf(parent), ...settings };
        parent = settingsOf(parent)['parent-style-name'];
      }
      return settings;
    },
    datePartsOf(name) {
      return dates.get(this.settingsOf(name)['data-style-name'] ?? '');
    },
  };
}

/** Whether a width or height such as "0.01cm" is too small to show anything. */
export function isThin(length = ''): boolean {
  return parseFloat(length) * (POINTS[length.slice(-2)] ?? NaN) < MIN_VISIBLE_POINTS;
}

/** The headers or footers that are switched on, by the name of their page style. */
export function printedParts(styles: Node | undefined, page: string, part: string): Node[] {
  return all(styles, 'master-page')
    .filter(({ attributes }) => attributes.name === page)
    .flatMap((master) => children(master))
    .filter(({ name, attributes }) => name.startsWith(part) && attributes.display !== 'false');
}
