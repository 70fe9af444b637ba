import { expect, it } from 'vitest';
import { dateIn, dayIn, monthIn } from './dates.ts';

const TODAY = '2026-12-29';

it.each([
  ['Payslip for Sept 2026', '2026-09'],
  ['10/2026', '2026-10'],
  ['for 2025-03 please', '2025-03'],
  ['two months ago', '2026-10'],
  ['the month before last', '2026-10'],
  ['October last year', '2025-10'],
  ['this month', '2026-12'],
  ['in December', '2026-12'],
  ['May I see it for January?', '2026-01'],
  ['上上个月的工资条', '2026-10'],
  ['我上個月的薪水', '2026-11'],
  ['去年10月', '2025-10'],
  ['２０２５年９月', '2025-09'],
  ['查一下 November 的工资', '2026-11'],
  ['May I see it?', undefined],
  ['查看我最近的工资单', undefined],
  ['what am I paid as of today', undefined],
  ['我现在的工资', undefined],
  ['我一个月挣多少', undefined],
  ['十三月的工资', undefined],
  ['13月工资', undefined],
  ['十一月的工资', '2026-11'],
])('reads the month of: %s', async (text, month) => {
  expect(await monthIn(text, TODAY)).toBe(month);
});

it('takes a month that is still to come for last year’s', async () => {
  expect(await monthIn('October', '2026-03-15')).toBe('2025-10');
});

it.each([
  ['pay the rent on Friday', '2027-01-01'],
  ['by 15 January', '2027-01-15'],
  ['明天交周报', '2026-12-30'],
  ['by end of month', '2026-12-31'],
  ['by the end of January', '2027-01-31'],
  ['by end of day tomorrow', '2026-12-30'],
  ['by Friday', '2027-01-01'],
  ['月底交报告', '2026-12-31'],
  ['下个月底之前交报告', '2027-01-31'],
  ['2月末续费', '2027-02-28'],
  ['今年底前休完假', '2026-12-31'],
  ['rotate keys every 30 days', undefined],
])('reads the date of: %s', async (text, date) => {
  expect((await dateIn(text, TODAY)).date).toBe(date);
});

it('knows what day it is where the person is', () => {
  expect(dayIn('Pacific/Auckland', new Date('2026-12-31T13:15Z'))).toBe('2027-01-01');
});
