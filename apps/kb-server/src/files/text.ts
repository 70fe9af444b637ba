import { type Block, type Extracted, isListItem, unwrap } from './blocks.ts';
import { tableBlocks } from './table.ts';
import { findTables } from './tables/typed.ts';

const CHAPTER =
  /^\s*(第[\d一二三四五六七八九十百]+[编編章节節](\s|$)|[一二三四五六七八九十]+、)[^。；，]{0,30}$/;
const CLAUSE = /^\s*第 ?[\d.零一二三四五六七八九十百千]+ ?[条條]\s/;
const UNDERLINE = /^\s*(={3,}|-{3,})\s*$/;

export function readText(text: string): Extracted {
  const parts = text.split(/\n\s*\n/).flatMap((stretch) => findTables(stretch.split('\n')));
  return {
    blocks: parts.flatMap((part) => ('rows' in part ? tableBlocks(part) : linesToBlocks(part))),
  };
}

/** Lines with no gap between them: wrapped ones are joined; items, clauses and headings are not. */
export function linesToBlocks(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const line of lines.filter((text) => text.trim())) {
    const hashes = /^#{1,6}(?= )/.exec(line)?.[0];
    if (UNDERLINE.test(line)) {
      if (open)
        blocks.splice(-1, 1, {
          kind: 'heading',
          level: line.includes('=') ? 1 : 2,
          text: open.text,
        });
      open = undefined;
    } else if (hashes || CHAPTER.test(line)) {
      const level = hashes?.length ?? (/^\s*第\S+[编編章]/.test(line) ? 2 : 3);
      blocks.push({ kind: 'heading', level, text: line.slice(hashes?.length) });
      open = undefined;
    } else if (open && !isListItem(line) && !CLAUSE.test(line) && !line.startsWith('\u3000')) {
      open.text += `\n${line}`;
    } else {
      const text = line.replace(/^\s*[*•·●▪◦]\s/, '- ');
      open = isListItem(line) ? { kind: 'item', text } : { kind: 'paragraph', text };
      blocks.push(open);
    }
  }
  return blocks.map((block) => ({ ...block, text: unwrap(block.text) }));
}
