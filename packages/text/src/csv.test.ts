import { expect, it } from 'vitest';
import { parseCsv } from './csv.ts';

it.each([',', ';', '\t', '|', '，'])('finds %j between two columns, blank lines or not', (mark) => {
  expect(parseCsv(`Term${mark}Meaning\r\n\rWFH${mark}"At home, or away"\n`)).toEqual({
    separator: mark,
    rows: [['Term', 'Meaning'], [''], ['WFH', 'At home, or away'], ['']],
  });
});

it.each(['Leave 2026', 'Leave, November\nIn days', '\n'.repeat(10)])(
  'does not take decimal commas for the separator below the title %j',
  (title) => {
    const { rows } = parseCsv(
      `${title}\nid;kind;entitled;used\nE1;annual;15,0;6,5\nE2;sick;9,5;1,5`,
    );

    expect(rows.at(-1)).toEqual(['E2', 'sick', '9,5', '1,5']);
  },
);

it('finds two columns below a title', () => {
  expect(parseCsv('Glossary\nTerm\tMeaning\nWFH\tAt home').separator).toBe('\t');
});

it('keeps a quoted figure whole when a space was typed before it', () => {
  expect(parseCsv('Lhasa, "1,200", "2,400"\n"Say, ""yes"", then", "A" or B,').rows).toEqual([
    ['Lhasa', '1,200', '2,400'],
    ['Say, "yes", then', ' "A" or B', ''],
  ]);
});

it('takes the separator that a file names, and keeps the place of each row', () => {
  expect(parseCsv('sep=;\na,b,c;d').rows).toEqual([[''], ['a,b,c', 'd']]);
});

it('names the row of an open quotation, and none of its text', () => {
  expect(parseCsv('a,b\n"secret,2').problem).toBe('a quotation mark is left open in row 2');
  expect(parseCsv('a,b\n"A" or B,2').problem).toBe(
    'text follows a closing quotation mark in row 2',
  );
});
