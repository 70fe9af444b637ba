import { parseCsv } from '@kb/text/csv';
import { type Extracted, UnreadableError } from './blocks.ts';
import { tableBlocks } from './table.ts';

export function readCsv(text: string): Extracted {
  const { rows, problem } = parseCsv(text);
  if (problem) throw new UnreadableError(`It is not valid CSV: ${problem}.`);
  return { blocks: tableBlocks({ rows }) };
}
