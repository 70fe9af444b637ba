import type { Element } from '@xmldom/xmldom';
import { type List, type ListLevel, nextLabel } from '../document/lists.ts';
import { attribute, child, children, valueOf } from './package.ts';

const DEPTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Call the function returned once for each numbered paragraph, in order, to get its label. */
export function createNumberer(
  numbering: Element | undefined,
): (listId: string, depth: number) => string {
  const definitions = children(numbering, 'abstractNum').map((node) => ({ node, counts: [] }));
  const byId = new Map(definitions.map((one) => [attribute(one.node, 'abstractNumId'), one]));
  const byStyle = new Map(definitions.map((one) => [valueOf(one.node, 'styleLink'), one]));

  const lists = new Map<string | undefined, List>();
  for (const list of children(numbering, 'num')) {
    const own = byId.get(valueOf(list, 'abstractNumId'));
    const link = valueOf(own?.node, 'numStyleLink');
    const definition = link ? byStyle.get(link) : own;
    const overrides = byDepth(list, 'lvlOverride');
    lists.set(attribute(list, 'numId'), {
      counts: definition?.counts ?? [],
      levels: byDepth(definition?.node, 'lvl').map((level, depth) =>
        readLevel(child(overrides[depth], 'lvl') ?? level),
      ),
      restarts: overrides.map((override) => {
        const start = valueOf(override, 'startOverride');
        return start ? Number(start) : undefined;
      }),
    });
  }
  return (listId, depth) => {
    const list = lists.get(listId);
    return list ? nextLabel(list, depth) : '';
  };
}

function byDepth(parent: Element | undefined, name: string): (Element | undefined)[] {
  const nodes = children(parent, name);
  return DEPTHS.map((depth) => nodes.find((node) => attribute(node, 'ilvl') === String(depth)));
}

function readLevel(level: Element | undefined): ListLevel | undefined {
  return (
    level && {
      start: Number(valueOf(level, 'start') ?? 1),
      format: valueOf(level, 'numFmt') ?? 'decimal',
      pattern: valueOf(level, 'lvlText') ?? '',
      font: attribute(child(level, 'rPr', 'rFonts'), 'ascii'),
      isLegal: child(level, 'isLgl') !== undefined,
      keepsCounting: valueOf(level, 'lvlRestart') === '0',
    }
  );
}
