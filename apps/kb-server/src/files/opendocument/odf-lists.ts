import type { Element } from '@xmldom/xmldom';
import type { List, ListLevel } from '../document/lists.ts';
import { attribute, child, children, numberOf } from '../office/package.ts';

const MAX_DEPTH = 10;
/** OpenDocument names a format by its first numeral. */
const FORMATS = new Map(
  Object.entries({
    '': 'none',
    a: 'lowerLetter',
    A: 'upperLetter',
    i: 'lowerRoman',
    I: 'upperRoman',
    一: 'chineseCounting',
    甲: 'ideographTraditional',
    '①': 'decimalEnclosedCircle',
    '0': 'decimalZero',
  }),
);

/** A new list, in the given list style or outline style. */
export function listOf(style: Element | undefined): List {
  const levels = Array.from({ length: MAX_DEPTH }, (_, depth) =>
    levelOf(
      children(style).find((level) => numberOf(level, 'level') === depth + 1),
      depth,
    ),
  );
  return { levels, counts: [], restarts: [] };
}

function levelOf(level: Element | undefined, depth: number): ListLevel {
  if (!level || /-(bullet|image)$/.test(level.localName ?? '')) {
    const text = child(level, 'text-properties');
    const font = attribute(text, 'font-family') ?? attribute(text, 'font-name');
    return { start: 1, format: 'bullet', pattern: attribute(level, 'bullet-char') ?? '', font };
  }
  const shown = Math.min(numberOf(level, 'display-levels') ?? 1, depth + 1);
  const counts = Array.from({ length: shown }, (_, at) => `%${depth + 2 - shown + at}`).join('.');
  const format = FORMATS.get((attribute(level, 'num-format') ?? '').charAt(0)) ?? 'decimal';
  const [prefix = '', suffix = ''] = [
    attribute(level, 'num-prefix'),
    attribute(level, 'num-suffix'),
  ];
  return {
    start: numberOf(level, 'start-value') ?? 1,
    format,
    pattern: prefix + (format === 'none' ? '' : counts) + suffix,
  };
}
