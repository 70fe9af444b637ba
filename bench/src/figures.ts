import { processTree } from '@kb/e2e/stack/process-tree';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Resident memory of these processes and all that they started, in MB. */
export function memoryOf(pids: number[]): number {
  const all = pids.flatMap((pid) => processTree(pid));
  return Math.round(all.reduce((sum, { megabytes }) => sum + megabytes, 0));
}

type Cell = string | number;

/** As Markdown, ready for docs/benchmarks.md. */
export function printTable(title: string, header: string[], rows: Cell[][]): void {
  const show = (cell: Cell): string =>
    typeof cell === 'string'
      ? cell
      : cell.toLocaleString('en', { maximumFractionDigits: cell < 3 ? 2 : cell < 20 ? 1 : 0 });
  const line = (cells: Cell[]): string => `| ${cells.map(show).join(' | ')} |`;
  const table = [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)];
  process.stdout.write(`\n## ${title}\n\n${table.join('\n')}\n`);
}
