/** The runtime's locale data names countries but not cities. These are China's main centres of business. */
const CITIES = `Beijing 北京, Shanghai 上海, Guangzhou 广州, Shenzhen 深圳, Hangzhou 杭州, Chengdu 成都,
  Nanjing 南京, Suzhou 苏州, Wuhan 武汉, Xi'an 西安, Tianjin 天津, Chongqing 重庆, Taipei 台北`;

let places: string[][] | undefined;

/** A place's names in English and Chinese, for a company that has not listed its offices. */
export function placeNames(name: string): string[] {
  places ??= [...CITIES.split(/,\s+/).map((city) => city.split(' ')), ...countries()];
  return (
    places.find((names) => names.some((one) => one.toLowerCase() === name.toLowerCase())) ?? []
  );
}

function countries(): string[][] {
  const letters = Array.from({ length: 26 }, (_, at) => String.fromCodePoint(65 + at));
  const languages = ['en', 'zh'].flatMap((language) =>
    (['short', 'long'] as const).map(
      (style) => new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' }),
    ),
  );
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .map((code) => [...new Set(languages.flatMap((names) => names.of(code) ?? []))]);
}
