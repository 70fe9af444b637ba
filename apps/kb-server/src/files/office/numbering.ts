import type { Element } from '@xmldom/xmldom';
import { child, children } from './package.ts';

export const valueOf = (parent: Element | undefined, ...names: string[]): string | undefined =>
  child(parent, ...names)?.getAttribute('w:val') ?? undefined;

/**
 * Word stores no list numbers: it counts as it draws. The function returned does the same, so call
 * it once for each numbered paragraph, in order. It gives the label, such as 第三条 or 4.2.
 */
export function createNumberer(
  numbering: Element | undefined,
): (listId: string, level: number) => string {
  const byAttribute = (
    parent: Element | undefined,
    name: string,
    attribute: string,
    value?: string,
  ): Element | undefined =>
    children(parent, name).find((node) => node.getAttribute(attribute) === value);
  /** Lists that share a definition share their counts, until one of them says to start again. */
  const counts = new Map<Element | undefined, (number | undefined)[]>();
  const started = new Set<string>();

  return (listId, level) => {
    const list = byAttribute(numbering, 'num', 'w:numId', listId);
    const own = byAttribute(
      numbering,
      'abstractNum',
      'w:abstractNumId',
      valueOf(list, 'abstractNumId'),
    );
    const link = valueOf(own, 'numStyleLink');
    const definition = link
      ? children(numbering, 'abstractNum').find((node) => valueOf(node, 'styleLink') === link)
      : own;
    const override = (at: number): Element | undefined =>
      byAttribute(list, 'lvlOverride', 'w:ilvl', String(at));
    const rules = (at: number): Element | undefined =>
      child(override(at), 'lvl') ?? byAttribute(definition, 'lvl', 'w:ilvl', String(at));
    const first = (at: number): number => Number(valueOf(rules(at), 'start') ?? 1);
    if (!rules(level)) return '';

    const count = counts.get(definition) ?? [];
    const restart = started.has(`${listId}/${level}`)
      ? undefined
      : valueOf(override(level), 'startOverride');
    started.add(`${listId}/${level}`);
    count[level] = restart ? Number(restart) : (count[level] ?? first(level) - 1) + 1;
    for (let deeper = level + 1; deeper < count.length; deeper++) {
      if (valueOf(rules(deeper), 'lvlRestart') !== '0') count[deeper] = undefined;
    }
    counts.set(definition, count);

    if (valueOf(rules(level), 'numFmt') === 'bullet') return '-';
    return (valueOf(rules(level), 'lvlText') ?? '').replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      const format = child(rules(level), 'isLgl') ? 'decimal' : valueOf(rules(at), 'numFmt');
      return spell(count[at] ?? first(at), format ?? 'decimal');
    });
  };
}

function spell(number: number, format: string): string {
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
