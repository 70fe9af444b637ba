export type Formats = Record<'day' | 'moment' | 'clock' | 'shortDay', (iso: string) => string> & {
  number: (value: number) => string;
  percent: (share: number | null) => string;
  milliseconds: (value: number | null) => string;
};

export function formatsFor(locale: string): Formats {
  const dates =
    (options: Intl.DateTimeFormatOptions) =>
    (iso: string): string => {
      // A date with no time of day means that day everywhere.
      const isDateOnly = iso.length <= 10 || iso.includes('T00:00:00');
      const timeZone = isDateOnly && !options.hourCycle ? 'UTC' : undefined;
      const date = new Date(iso);
      return Number.isNaN(date.getTime())
        ? iso
        : date.toLocaleString(locale, { ...options, timeZone });
    };
  const number = (value: number): string =>
    value.toLocaleString(locale, { maximumFractionDigits: 1 });
  const time = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  return {
    day: dates({ dateStyle: 'medium' }),
    shortDay: dates({ month: 'short', day: 'numeric' }),
    moment: dates({ month: 'short', day: 'numeric', ...time, second: '2-digit' }),
    clock: dates({ month: 'short', day: 'numeric', ...time }),
    number,
    percent: (share) => (share === null ? '–' : `${number(share * 100)}%`),
    milliseconds: (value) => (value === null ? '–' : `${number(Math.round(value))} ms`),
  };
}
