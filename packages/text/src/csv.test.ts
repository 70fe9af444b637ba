import { expect, it } from 'vitest';
import { parseCsv } from './csv.ts';

it.each([',', ';', '\t', '|', '，'])('finds %j between two columns, blank lines or not', (mark) => {
  expect(parseCsv(`Term${mark}Meaning\r\n\rWFH${mark}"At home, or away"\n`)).toEqual({
    separator: mark,
    rows: [['Term', 'Meaning'], [''], ['WFH', 'At home, or away'], ['']],
  });
});

it('takes the separator that a file names, and keeps the place of each row', () => {
  expect(parseCsv('sep=;\na,b,c;d').rows).toEqual([[''], ['a,b,c', 'd']]);
});

it('names the row of an open quotation, and none of its text', () => {
  expect(parseCsv('a,b\n"secret,2').problem).toBe('a quotation mark is left open in row 2');
});
