import Papa from 'papaparse';

const SEPARATORS = [',', ';', '\t', '|', '，'];
/** Blank lines would count as rows of one cell, and hide a table of two columns. */
const GUESS = { delimitersToGuess: SEPARATORS, skipEmptyLines: true, preview: 1 };
/** Excel's way for a file to name its separator. */
const DECLARATION = /^"?sep=(.)"?(?=\n)/;
/** Papa Parse sees a quotation only if it touches the separator, and would split `, "1,200"`. */
const SPACED_QUOTATION = /([^ \n]) +(?="[^"\n]+" *(?:\1|$))/gm;

export interface Csv {
  separator: string;
  /** Blank rows are kept, so that a row's place is the one that an editor shows. */
  rows: string[][];
  /** Why the rows cannot be trusted. It quotes nothing from the file. */
  problem?: string;
}

export function parseCsv(text: string): Csv {
  const lines = text.replace(/\r\n?/g, '\n');
  const [declaration = '', declared] = DECLARATION.exec(lines) ?? [];
  const separator = declared ?? Papa.parse(belowTitle(lines), GUESS).meta.delimiter;
  const table = lines
    .slice(declaration.length)
    .replace(SPACED_QUOTATION, (spaced, mark: string) => (mark === separator ? mark : spaced));
  const { data: rows, errors } = Papa.parse<string[]>(table, { delimiter: separator });
  const [error] = errors;
  const fault =
    error?.code === 'InvalidQuotes'
      ? 'text follows a closing quotation mark'
      : 'a quotation mark is left open';
  return { separator, rows, problem: error && `${fault} in row ${(error.row ?? 0) + 1}` };
}

/** Papa Parse takes the separator that gives the most even rows, so a title would mislead it. */
function belowTitle(text: string): string {
  const lines = text.split('\n', 50).filter(Boolean);
  const marks = lines.map((line) =>
    SEPARATORS.reduce((sum, mark) => sum + line.split(mark).length - 1, 0),
  );
  const usual = marks.toSorted((a, b) => a - b)[marks.length >> 1] ?? 0;
  return lines.slice(marks.findIndex((count) => count * 2 >= usual)).join('\n');
}
