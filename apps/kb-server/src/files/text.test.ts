import { expect, it } from 'vitest';
import { readText } from './text.ts';

const linesOf = (text: string): string[] => readText(text).blocks.map((block) => block.text);

it.each([
  ['spaces', 'Gate        Cars  Big vans\nEast side      4        12\nWest                     7'],
  ['one tab', 'Gate\tCars\tBig vans\nEast side\t4\t12\nWest\t\t7'],
  ['as many tabs as it takes', 'Gate\t\tCars\tBig vans\nEast side\t4\t12\nWest\t\t\t7'],
  ['bars', 'Gate | Cars | Big vans\n-----|------|---\nEast side | 4 | 12\nWest | | 7'],
  [
    'one rule',
    'Gate       Cars  Big vans\n-------------------------\nEast side  4     12\nWest             7',
  ],
  [
    'a rule for each column',
    'Gate      Cars Big vans\n--------- ---- --------\nEast side 4    12\nWest           7',
  ],
  [
    'a frame',
    '+---+\n| Gate | Cars | Big vans |\n+===+\n| East side | 4 | 12 |\n+---+\n| West | | 7 |\n+---+',
  ],
  ['box drawing', '┌───┐\n│Gate│Cars│Big vans│\n├───┤\n│East side│4│12│\n│West││7│\n└───┘'],
])('reads a table made with %s, between other lines', (_, table) => {
  expect(linesOf(`Parking spaces:\n${table}\nAsk at the desk.`)).toEqual([
    'Parking spaces:',
    'Gate | Cars | Big vans',
    '- Gate: East side; Cars: 4; Big vans: 12',
    '- Gate: West; Big vans: 7',
    'Ask at the desk.',
  ]);
});

it('counts a Chinese character as two columns', () => {
  const table = '城市        住宿  餐补\n呼和浩特    300   80\n北京              120';
  expect(linesOf(table).at(-1)).toBe('- 城市: 北京; 餐补: 120');
});

it('joins a cell that wraps', () => {
  const table = 'Item    Rule\nDesk    Book it a day\n        ahead\nChair   Free';
  expect(linesOf(table)).toContain('- Item: Desk; Rule: Book it a day ahead');
});

it.each([
  ['Leave is paid.  Ask first, and\nthen book it.  Your manager\nwill reply.  Wait.', 1],
  ['1.  Sign the form\n2.  Hand it in\n3.  Wait', 3],
  ['-\tSign the form\n-\tHand it in', 2],
  ['第一条　总则。\n第二条　范围。', 2],
])('finds no table in %j', (text, count) => {
  const lines = linesOf(text);
  expect([lines.length, lines.join(' ')]).toEqual([count, text.replace(/\s+/g, ' ')]);
});
