import { bulletLabel } from './symbols.ts';

export interface ListLevel {
  start: number;
  /** As docx names it, such as `lowerRoman` or `bullet`. */
  format: string;
  /** `%1` stands for the count of the first level, as in 第%1条 or %1.%2. A bullet is itself. */
  pattern: string;
  font?: string;
  /** Writes the counts of all levels in Arabic numerals. */
  isLegal?: boolean;
  /** Does not start again after an item of a higher level. */
  keepsCounting?: boolean;
}

export interface List {
  levels: (ListLevel | undefined)[];
  /** Lists that share a definition share this, until one of them says to start again. */
  counts: (number | undefined)[];
  /** Where each level starts again, the next time that it is used. */
  restarts: (number | undefined)[];
}

/**
 * Word stores no list numbers: it counts as it draws. This does the same, so call it once for each
 * numbered paragraph, in order. It gives the label, such as 第三条 or 4.2.
 */
export function nextLabel({ levels, counts, restarts }: List, depth: number): string {
  const level = levels[depth];
  if (!level) return '';
  counts[depth] = restarts[depth] ?? (counts[depth] ?? level.start - 1) + 1;
  restarts[depth] = undefined;
  for (let deeper = depth + 1; deeper < counts.length; deeper++) {
    if (!levels[deeper]?.keepsCounting) counts[deeper] = undefined;
  }

  if (level.format === 'bullet') return bulletLabel(level.pattern, level.font);
  return level.pattern.replace(/%(\d)/g, (_, digits: string) => {
    const at = Number(digits) - 1;
    const { start = 1, format = 'decimal' } = levels[at] ?? {};
    return spell(counts[at] ?? start, level.isLegal ? 'decimal' : format);
  });
}

export function spell(number: number, format: string): string {
  if (format === 'none') return '';
  if (number < 1 || number > 3999) return String(number);
  if (/^(chinese|japanese|taiwanese)Counting/.test(format)) return chinese(number);
  if (format === 'ideographTraditional')
    return '甲乙丙丁戊己庚辛壬癸'[number - 1] ?? String(number);
  if (format.startsWith('decimalEnclosedCircle') && number <= 20)
    return String.fromCharCode(0x245f + number);
  if (format === 'decimalZero') return String(number).padStart(2, '0');
  const letters = format.endsWith('Roman')
    ? roman(number)
    : format.endsWith('Letter') &&
      String.fromCharCode(65 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  if (!letters) return String(number);
  return format.startsWith('lower') ? letters.toLowerCase() : letters;
}

function chinese(number: number): string {
  const digits = Array.from(String(number), Number);
  return digits
    .map(
      (digit, at) =>
        '零一二三四五六七八九'.charAt(digit) +
        (digit ? ['', '十', '百', '千'][digits.length - 1 - at] : ''),
    )
    .join('')
    .replace(/零+/g, '零')
    .replace(/零$/, '')
    .replace(/^一十/, '十');
}

function roman(number: number): string {
  const patterns = ['', 'a', 'aa', 'aaa', 'ab', 'b', 'ba', 'baa', 'baaa', 'ac'];
  return Array.from(String(number).padStart(4, '0'), (digit, at) =>
    (patterns[Number(digit)] ?? '').replace(
      /./g,
      (mark) => ['M', 'CDM', 'XLC', 'IVX'][at]?.charAt('abc'.indexOf(mark)) ?? '',
    ),
  ).join('');
}
