import { expect, it } from 'vitest';
import { blocksOf } from './blocks.ts';

/** Each table as its texts, with the headings first. */
const tablesOf = (text: string) =>
  blocksOf(text).map((block) =>
    block.kind === 'table'
      ? [block.columns, ...block.rows.map(({ cells }) => cells)].map((row) =>
          row?.map((cell) => cell.text),
        )
      : block.kind,
  );

it('finds a lead-in, its list and what follows, and keeps the numbers as written', () => {
  expect(blocksOf('Then:\n\n4. Sign it.\n（五）提交\n\n-5 is the lowest.')).toMatchObject([
    { kind: 'paragraph', text: 'Then:' },
    {
      kind: 'list',
      items: [
        { marker: '4.', text: 'Sign it.' },
        { marker: '（五）', text: '提交' },
      ],
    },
    { kind: 'paragraph', text: '-5 is the lowest.' },
  ]);
});

it('puts each cell under its heading, whatever is blank or holds a semicolon', () => {
  const text =
    'City | Hotel | Note\n- City: Oslo; Note: Book early; open: 9:00\n- City: Rome; Hotel: 150';
  expect(tablesOf(text)).toEqual([
    [
      ['City', 'Hotel', 'Note'],
      ['Oslo', '', 'Book early; open: 9:00'],
      ['Rome', '150', ''],
    ],
  ]);
});

it.for([
  [
    'a row with no line of headings',
    '- Part: ZX-9; Price: 41',
    [
      [
        ['Part', 'Price'],
        ['ZX-9', '41'],
      ],
    ],
  ],
  [
    'rows with no header',
    '- Ann | | 4\n- Bo | Cork | 5',
    [[undefined, ['Ann', '', '4'], ['Bo', 'Cork', '5']]],
  ],
  [
    'a blank corner and a band',
    'A | B\n- North\n- Cook; A: 1; B: 2',
    [[['', 'A', 'B'], ['North'], ['Cook', '1', '2']]],
  ],
  [
    'two tables and then a list',
    'A | B\n- A: 1; B: 2\nC | D\n- D: 3\n- Ask first',
    [
      [
        ['A', 'B'],
        ['1', '2'],
      ],
      [
        ['C', 'D'],
        ['', '3'],
      ],
      'list',
    ],
  ],
] as const)('reads %s', ([, text, tables]) => {
  expect(tablesOf(text)).toEqual(tables);
});

it('knows where each cell stands in the text, so that a quote can be marked in it', () => {
  const text = 'A | B\n- Cook; A: one; two; B: 2\nnext\n- x | | y\n- z | w';
  const cells = blocksOf(text).flatMap((block) =>
    block.kind === 'table' ? block.rows.flatMap((row) => row.cells) : [],
  );
  expect(cells.map((cell) => text.slice(cell.from, cell.start + cell.text.length))).toEqual([
    'Cook',
    'A: one; two',
    'B: 2',
    'x',
    '',
    'y',
    'z',
    'w',
  ]);
});

it.for([
  '- Monday: closed\n- Tuesday: open',
  '- Part: ZX-9; Note: fragile; keep dry',
  '- A: 1; B: 2\n- B: 3; C: 4',
  '- A: 1; A: 2',
  'A | B\n- B: 1; A: 2',
])('leaves as lines what is not clearly a table, and loses none: %j', (text) => {
  const lines = blocksOf(text).flatMap((block) => {
    if (block.kind === 'list') return block.items.map((item) => `- ${item.text}`);
    return block.kind === 'paragraph' ? block.text : 'a table';
  });
  expect(lines.join('\n')).toBe(text);
});
