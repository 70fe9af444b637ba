import { expect, it } from 'vitest';
import { dayOf } from './periods.ts';
import { readDates } from './read-dates.ts';
import { timeAsked } from './time-asked.ts';

const TODAY = '2026-06-10';
const NOW = `${TODAY}..${TODAY}`;
const year = (number: number): string => `${number}-01-01..${number}-12-31`;

it.each([
  ['What was the limit last year?', [year(2025)]],
  ['In 2025, what was the limit?', [year(2025)]],
  ['limit 2025', [year(2025)]],
  ['What does the 2025 policy say?', [year(2025)]],
  ['How much could I claim the year before last?', ['2024-06-10..2024-06-10']],
  ['What was the limit before 2026?', ['2025-12-31..2025-12-31']],
  ['What is the limit from next March?', ['2027-03-01..2027-03-31']],
  ['How much do I get next year?', [year(2027)]],
  ['Compare the limits of 2024 and 2025', [year(2024), year(2025)]],
  ["Which limit is higher, last year's or next year's?", [year(2025), year(2027)]],
  ['去年的餐补是多少？', [year(2025)]],
  ['２０２５年出差餐補多少', [year(2025)]],
  ['明年，餐补是多少？', [year(2027)]],

  ['I joined in 2019, how much leave do I get?', [NOW]],
  ['How much leave do I get if I started in 2019?', [NOW]],
  ['I was ill last year. How many sick days do I get?', [NOW]],
  ['Can I carry leave into next year?', [NOW]],
  ['What happens to a claim above 2000?', [NOW]],
  ['Who approves a claim of CNY 2020?', [NOW]],
  ['How many days a year do I get?', [NOW]],
  ['我2019年入职，有几天年假？', [NOW]],
  ['2019年入职的员工有几天年假', [NOW]],
  ['年假可以结转到明年吗？', [NOW]],

  ["Can I still use last year's leave?", [year(2025), NOW]],
  ['I travelled in 2025, what was the allowance?', [year(2025), NOW]],
  ['去年没休完的年假怎么办？', [year(2025), NOW]],
  ['What is the limit in March?', ['2027-03-01..2027-03-31', NOW]],
])('%s', (question, expected) => {
  const { periods } = timeAsked(question, readDates(question, TODAY), TODAY);
  expect(periods.map(({ from, until }) => `${from}..${until}`)).toEqual(expected);
});

it("takes the day from the company's time zone", () => {
  const moment = new Date('2026-12-31T16:30:00Z');
  expect([dayOf(moment, 'Asia/Shanghai'), dayOf(moment, 'UTC')]).toEqual([
    '2027-01-01',
    '2026-12-31',
  ]);
});
