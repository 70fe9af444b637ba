import type { Element } from '@xmldom/xmldom';
import type { Extracted } from '../blocks.ts';
import { extractPages } from '../document/pages.ts';
import { all, attribute, child, children, flagOf } from '../office/package.ts';
import { openOdf } from './odf-package.ts';
import { type OdfStyles, paintOf, readOdfStyles } from './odf-styles.ts';
import { createOdfText } from './odf-text.ts';

export async function readOdt(bytes: Uint8Array): Promise<Extracted> {
  const file = await openOdf(bytes);
  const body = child(file.content, 'body', 'text');
  if (!body) throw new Error('It has no body of text');
  const styles = readOdfStyles(file.styles, file.content);
  const pageStyles = readOdfStyles(file.styles, file.styles);
  const pages = pagesInUse(
    body,
    children(child(file.styles, 'master-styles'), 'master-page'),
    styles,
  );
  const marginText = createOdfText(file, pageStyles);
  const layout = pageStyles.lineage('page-layout', attribute(pages[0], 'page-layout-name'));

  const extracted = extractPages({
    body: createOdfText(file, styles).partsOf(body, {}),
    margins: pages
      .flatMap((page) => children(page))
      .filter(
        (margin) =>
          /^(header|footer)/.test(margin.localName ?? '') && flagOf(margin, 'display') !== false,
      )
      .flatMap((margin) => marginText.partsOf(margin, {})),
    background: paintOf(layout, 'page-layout'),
  });
  return { ...extracted, author: file.author };
}

/** A file keeps the page styles that no page uses, with their headers. */
function pagesInUse(body: Element, masters: Element[], styles: OdfStyles): Element[] {
  const asked = all(body, '*')
    .filter(({ localName }) => /^(p|h|table)$/.test(localName ?? ''))
    .map((node) =>
      styles
        .lineage(node.localName === 'table' ? 'table' : 'paragraph', attribute(node, 'style-name'))
        .map((style) => attribute(style, 'master-page-name'))
        .find(Boolean),
    );
  const byName = new Map(masters.map((master) => [attribute(master, 'name'), master]));
  const first = byName.get(asked[0] ?? 'Standard') ?? masters[0];
  const used = new Set([first, ...asked.map((name) => byName.get(name))]);
  // A set's loop also visits what is added during it, so this follows each chain to its end.
  for (const master of used) used.add(byName.get(attribute(master, 'next-style-name')));
  return [...used].filter((master) => master !== undefined);
}
