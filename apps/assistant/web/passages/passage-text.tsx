import { languageOf } from '@kb/text/language';
import type { ReactNode } from 'react';
import { blocksOf, type List } from './blocks.ts';
import { TableView } from './table-view.tsx';

/** A document's words. They only ever become text nodes, so no markup in them has any effect. */
export function PassageText({ text }: { text: string }): ReactNode {
  return (
    <blockquote lang={languageOf(text)}>
      {blocksOf(text).map((block, index) => {
        if (block.kind === 'table') return <TableView key={index} table={block} />;
        if (block.kind === 'list') return <ListView key={index} {...block} />;
        return <p key={index}>{block.text}</p>;
      })}
    </blockquote>
  );
}

const isBullet = (marker: string): boolean => marker.length === 1;

function ListView({ items }: List): ReactNode {
  const Items = items.every(({ marker }) => isBullet(marker)) ? 'ul' : 'ol';
  return (
    <Items>
      {items.map(({ marker, text, isNested }, index) => (
        <li key={index} data-nested={isNested}>
          <span aria-hidden={isBullet(marker)}>{isBullet(marker) ? '•' : marker}</span>{' '}
          <span>{text}</span>
        </li>
      ))}
    </Items>
  );
}
