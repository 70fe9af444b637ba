import { z } from 'zod';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const CHINESE_DIGITS = '〇一二三四五六七八九';

/** A time of day, which changes nothing: a policy starts and ends with a day. */
const TIME = /[t ]\d\d?:\d\d(:[\d.]+)? ?(z|utc|[+-]\d\d:?\d\d)?$/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d\d?) ?(?:[-/.月] ?(\d\d?) ?[日号號]?|月)?[起止]?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/;
const MONTH_NAMED = /^(?:(\d\d?) )?([a-z]{3,9}) (?:(\d\d?) )?(\d{4})$/;

/**
 * The days, as YYYY-MM-DD, that a written date may mean: none if it is no date, and two for
 * 03/04/2027. A month with no day means its `edge`. The whole text must be the date, which is why
 * `Date` is not asked: it reads "Version 2" and 31 February without complaint.
 */
export function daysMeant(written: string, edge: 'first' | 'last'): string[] {
  const text = inDigits(written.normalize('NFKC').trim().toLowerCase()).replace(TIME, '');
  function dayOf(year = '', month = '', day?: string): string[] {
    const lastDay = new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate();
    const parts = [year, month, day ?? String(edge === 'first' ? 1 : lastDay)];
    const date = parts.map((part) => part.padStart(2, '0')).join('-');
    return z.iso.date().safeParse(date).success ? [date] : [];
  }

  const yearFirst = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (yearFirst) return dayOf(yearFirst[1], yearFirst[2], yearFirst[3]);
  const [, one, other, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return [...new Set([...dayOf(year, other, one), ...dayOf(year, one, other)])];

  const words = text.replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '').replace(/[\s,./-]+/g, ' ');
  const [, before, name, after, ofYear] = MONTH_NAMED.exec(words) ?? [];
  if (!name || (before && after)) return [];
  const month = MONTHS.findIndex((each) => each.startsWith(name)) + 1;
  return dayOf(ofYear, String(month), before ?? after);
}

/** Official Chinese documents write 二〇二七年十二月三十一日. */
function inDigits(text: string): string {
  return text
    .replace(/[零○]/g, '〇')
    .replace(/[〇一二三四五六七八九]/g, (digit) => String(CHINESE_DIGITS.indexOf(digit)))
    .replace(/(\d?)十(\d?)/g, (_all, tens: string, ones: string) => (tens || '1') + (ones || '0'));
}
