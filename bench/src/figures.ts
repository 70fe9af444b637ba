import { execFileSync } from 'node:child_process';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Resident memory of these processes and all that they started, in MB. */
export function memoryOf(pids: number[]): number {
  const all = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const treeOf = (pid?: number): number =>
    all.reduce(
      (sum, [own, parent, kilobytes = 0]) =>
        sum + (own === pid ? kilobytes / 1024 : parent === pid ? treeOf(own) : 0),
      0,
    );
  return Math.round(pids.reduce((sum, pid) => sum + treeOf(pid), 0));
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
