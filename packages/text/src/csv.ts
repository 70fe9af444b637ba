import Papa from 'papaparse';

/** Blank lines would count as rows of one cell, and hide a table of two columns. */
const GUESS = { delimitersToGuess: [',', ';', '\t', '|', '，'], skipEmptyLines: true, preview: 1 };
/** Excel's way for a file to name its separator. */
const DECLARATION = /^"?sep=(.)"?(?=\n)/;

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
  const separator = declared ?? Papa.parse(lines, GUESS).meta.delimiter;
  const { data: rows, errors } = Papa.parse<string[]>(lines.slice(declaration.length), {
    delimiter: separator,
  });
  const [error] = errors;
  const problem = error && `a quotation mark is left open in row ${(error.row ?? 0) + 1}`;
  return { separator, rows, problem };
}
