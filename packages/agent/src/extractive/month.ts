const ENGLISH =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const CHINESE = '一 二 三 四 五 六 七 八 九 十 十一 十二'.split(' ');

/** The month that a message names, as YYYY-MM. With no year, it is the last such month up to today. */
export function monthIn(message: string, today: Date): string | undefined {
  const text = message
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\bmay i\b/, '');
  const format = (year: number, month: number): string =>
    new Date(Date.UTC(year, month - 1)).toISOString().slice(0, 7);
  const [thisYear, thisMonth] = [today.getFullYear(), today.getMonth() + 1];
  if (/last month|上[个個]?月/.test(text)) return format(thisYear, thisMonth - 1);

  const digits = /\b\d{4}[-/](\d\d?)\b|(\d\d?) ?月/.exec(text);
  const words: string[] = text.match(/[a-z]+/g) ?? [];
  const month =
    Number(digits?.[1] ?? digits?.[2] ?? 0) ||
    CHINESE.indexOf(/([一二三四五六七八九十]+)月/.exec(text)?.[1] ?? '') + 1 ||
    ENGLISH.findIndex((name) => words.includes(name) || words.includes(name.slice(0, 3))) + 1;
  if (month < 1 || month > 12) return undefined;
  const year = /\b(?:19|20)\d\d\b/.exec(text)?.[0];
  return format(year ? Number(year) : thisYear - Number(month > thisMonth), month);
}
