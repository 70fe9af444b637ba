import type { Element } from '@xmldom/xmldom';
import { format, isDateFormat } from 'numfmt';
import { refuseIfHuge } from '../document/grid.ts';
import { showParagraph } from '../document/lines.ts';
import { EMBEDDED_OBJECT, type Part, plainParagraph } from '../document/parts.ts';
import { MIXED } from '../document/visibility.ts';
import { type DrawingContext, drawingParagraphs } from './drawing-text.ts';
import { all, attribute, child, children, numberOf } from './package.ts';
import { relationId } from './relations.ts';

const UNREAD_CHART: Part = {
  kind: 'unread',
  reason: "a chart's figures were not read. Add them as a table.",
};

/** A chart, a SmartArt diagram or another program's object, as Word and PowerPoint both hold them. */
export function graphicParts(data: Element | undefined, context: DrawingContext): Part[] {
  const { graphics } = context.part;
  const [chart, diagram] = [child(data, 'chart'), child(data, 'relIds')];
  let parts: Part[] = [EMBEDDED_OBJECT];
  if (chart) parts = readChart(child(graphics.get(relationId(chart)), 'chart'), context);
  if (diagram) parts = readDiagram(graphics.get(attribute(diagram, 'dm')), context);
  return [{ kind: 'frame', parts, background: MIXED }];
}

/** A chart keeps a copy of its figures, which read well as a table. */
function readChart(chart: Element | undefined, context: DrawingContext): Part[] {
  // Series that were filtered out of view lie deeper, in an extension.
  const plots = children(child(chart, 'plotArea'));
  const series = plots.flatMap((plot) => children(plot, 'ser'));
  const [title, ...axisTitles] = [chart, ...plots].map((node) =>
    drawingParagraphs(child(node, 'title', 'tx', 'rich'), context),
  );
  const caption = title?.flatMap((line) => showParagraph(line, MIXED, () => 0).lines).join(' ');
  const rows = [
    ['', ...pointsOf(child(series[0], 'cat') ?? child(series[0], 'xVal'))],
    ...series.map((one) => [
      all(child(one, 'tx'), 'v')[0]?.textContent ?? '',
      ...pointsOf(child(one, 'val') ?? child(one, 'yVal')),
    ]),
  ];
  const titles = [title ?? [], ...axisTitles].flat();
  if (rows.slice(1).every((row) => row.length < 2)) return [...titles, UNREAD_CHART];
  const cells = rows.map((row) => row.map((text) => ({ parts: [plainParagraph(text)] })));
  return [...titles, { kind: 'table', rows: cells, headerRows: 1, caption: caption || undefined }];
}

/** The values as the chart shows them: 15% and not 0.15. Dates are written year first. */
function pointsOf(source: Element | undefined): string[] {
  const code = all(source, 'formatCode')[0]?.textContent;
  const levels = all(source, 'lvl');
  const texts: string[] = [];
  // Categories may have several levels, innermost first. An outer one holds until the next.
  for (const [depth, level] of (levels.length > 0 ? levels : [source]).entries()) {
    const own: string[] = [];
    for (const point of all(level, 'pt')) {
      const index = numberOf(point, 'idx') ?? own.length;
      refuseIfHuge(index);
      own[index] = shown(
        child(point, 'v')?.textContent ?? '',
        attribute(point, 'formatCode') ?? code,
      );
    }
    let held = '';
    for (let at = 0; at < Math.max(own.length, texts.length); at++) {
      held = own[at] ?? (depth > 0 ? held : '');
      texts[at] = `${held} ${texts[at] ?? ''}`;
    }
  }
  return texts;
}

function shown(value: string, code: string | null | undefined): string {
  if (!code || !value || Number.isNaN(Number(value))) return value;
  const isDay = isDateFormat(code) && /d/i.test(code);
  return format(isDay ? 'yyyy-mm-dd' : code, Number(value), { throws: false, nbsp: false });
}

/** SmartArt is a tree of points. The file lists them as they were made, not as they are drawn. */
function readDiagram(model: Element | undefined, context: DrawingContext): Part[] {
  if (!model) return [EMBEDDED_OBJECT];
  const points = new Map(
    children(child(model, 'ptLst'), 'pt').map((point) => [attribute(point, 'modelId'), point]),
  );
  const below = new Map<string | undefined, (string | undefined)[]>();
  const links = children(child(model, 'cxnLst'))
    .filter((link) => (attribute(link, 'type') ?? 'parOf') === 'parOf')
    .sort((a, b) => (numberOf(a, 'srcOrd') ?? 0) - (numberOf(b, 'srcOrd') ?? 0));
  for (const link of links) {
    const ids = below.get(attribute(link, 'srcId')) ?? [];
    below.set(attribute(link, 'srcId'), ids);
    ids.push(attribute(link, 'destId'));
  }

  const visit = (id: string | undefined, depth: number): Part[] => {
    const point = points.get(id);
    if (!points.delete(id)) return [];
    const label = depth > 1 ? '-' : undefined;
    return [
      ...drawingParagraphs(child(point, 't'), context).map((line) => ({ ...line, label })),
      ...(below.get(id) ?? []).flatMap((next) => visit(next, depth + 1)),
    ];
  };
  const root = [...points].find(([, point]) => attribute(point, 'type') === 'doc')?.[0];
  return [root, ...points.keys()].flatMap((id) => visit(id, 0));
}
