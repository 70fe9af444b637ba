import { expect, it } from 'vitest';
import { builtInFormat, displayed, printedLines, textOfRuns } from './display.ts';

/** Friday 19 June 2026. */
const DAY = 46192;

it.each([
  [1.5625, '[h]:mm', '37:30'],
  [-1.5625, '[h]:mm', '-37:30'],
  [0.75, builtInFormat(34), '下午6时00分'],
  [DAY, builtInFormat(31), '2026-06-19'],
  [DAY, builtInFormat(57), '2026年6月'],
  [DAY, 'd mmm', '19 Jun'],
  [DAY + 0.5, 'dd/mm/yy', '2026-06-19'],
  [DAY + 0.5, 'ddd m/d/yy h:mm', '2026-06-19 Fri 12:00'],
  [-1234.5, builtInFormat(40), '(1,234.50)'],
  [12, 'G/通用格式', '12'],
  [12, ';;;', ''],
  ['text', ';;;', ''],
])('shows %s in the format %s as %j', (value, format, shown) => {
  expect(displayed(value, format)).toBe(shown);
});

it('moves dates that count from 1904, and not durations', () => {
  expect([displayed(DAY - 1462, 'd/m/yyyy', true), displayed(2, '[h]', true)]).toEqual([
    '2026-06-19',
    '48',
  ]);
});

it('keeps a raised mark apart from the figure before it', () => {
  const raised = { text: '2', font: { isRaised: true } };
  expect(textOfRuns([{ text: '10' }, raised, { text: ' m' }, raised])).toBe('10 [2] m²');
});

it("takes a header's words without its codes, page numbers and struck-out text", () => {
  expect(printedLines('&L&"Arial,Bold"&12R&&D &Sold&S&KFF0000new&CPage &P of &N&R第&P页')).toEqual([
    'R&D new',
  ]);
});
