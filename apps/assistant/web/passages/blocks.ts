import { linesIn, type Piece, type Table, withTables } from './tables.ts';

export interface List {
  kind: 'list';
  /** A number stays as the document has it, since a passage may begin at step 4. */
  items: { marker: string; text: string; isNested: boolean }[];
}

export type Block = { kind: 'paragraph'; text: string } | List | Table;

const LIST_ITEM =
  /^(\s*)([-*•·●▪◦](?=\s)|\d{1,3}[.)](?=\s)|\d{1,3}、|[(（][\d一二三四五六七八九十a-z]{1,3}[)）])\s*(.*)$/;

/** Finds the paragraphs, lists and tables in the plain text that kb-server makes of a document. */
export function blocksOf(passage: string): Block[] {
  return passage.split(/\n\s*\n/).flatMap((paragraph) => {
    const blocks: Block[] = [];
    for (const part of withTables(linesIn(paragraph))) {
      if ('rows' in part) blocks.push(part);
      else addLine(blocks, part);
    }
    return blocks;
  });
}

function addLine(blocks: Block[], line: Piece): void {
  const last = blocks.at(-1);
  const [, indent, marker, text = ''] = LIST_ITEM.exec(line.text) ?? [];
  if (marker) {
    const item = { marker, text, isNested: Boolean(indent) };
    if (last?.kind === 'list') last.items.push(item);
    else blocks.push({ kind: 'list', items: [item] });
  } else if (last?.kind === 'paragraph') last.text += `\n${line.text}`;
  else blocks.push({ kind: 'paragraph', text: line.text });
}
