import { stripInvisible } from '@kb/auth-audit';

/** Control characters are dropped, so that a document's text cannot drive the terminal. */
export function print(text: string): void {
  process.stdout.write(`${stripInvisible(text)}\n`);
}

/** For progress and warnings: stdout carries only a command's result. */
export function notice(text: string): void {
  process.stderr.write(`${stripInvisible(text)}\n`);
}

/** Prints `value` as JSON under `--json`, and otherwise as `describe` words it. */
export function report<T>(
  { json }: { json?: boolean },
  value: T,
  describe: (value: T) => string,
): void {
  if (json) process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
  else print(describe(value));
}

/** Rows as aligned columns. */
export function table(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_cell, column) => width(column));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
