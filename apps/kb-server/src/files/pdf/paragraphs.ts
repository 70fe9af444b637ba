import { isListItem } from '../blocks.ts';
import { linesToBlocks } from '../text.ts';
import { groupBy, maxOf, runsOf } from './collections.ts';
import type { Line } from './lines.ts';
import type { Fragment } from './page.ts';
import {
  DOUBLE_SPACING,
  endsSentence,
  isFull,
  isNextLine,
  type Join,
  readsOn,
} from './wrapping.ts';

/** A heading or a paragraph. */
export interface Paragraph {
  text: string;
  size: number;
  isHeading: boolean;
  /** Whether its last line reaches the margin, as it does where the column ends first. */
  isCut: boolean;
  /** Its parts, if it is one line with wide gaps. It may be a row that a page break left alone. */
  cells?: string[];
}

/** How many times the size of the text a heading is, at least. */
const HEADING_SCALE = 1.12;
const MAX_HEADING = 100;

/** The size of most of the text. */
export function commonestSize(fragments: Fragment[]): number {
  const sizes = [...groupBy(fragments, ({ size }) => Math.round(size * 2) / 2)].map(
    ([size, all]) => ({
      size,
      characters: all.reduce((sum, { text }) => sum + text.length, 0),
    }),
  );
  return sizes.sort((a, b) => b.characters - a.characters)[0]?.size ?? 0;
}

export function isHeading({ size, text, segments }: Line, bodySize: number): boolean {
  const isShort = text.length < MAX_HEADING && segments.length < 3;
  return size > bodySize * HEADING_SCALE && isShort && !/[。.,，;；]$/.test(text);
}

/** Divides the lines of one column, whose text may reach as far as `margin`. */
export function paragraphsOf(
  lines: Line[],
  margin: number,
  bodySize: number,
  join: Join,
): Paragraph[] {
  const continues = (line: Line, above: Line, run: Line[]): boolean => {
    if (isHeading(line, bodySize) !== isHeading(above, bodySize)) return false;
    if (isHeading(line, bodySize))
      return isNextLine(above, line) && Math.abs(line.size - above.size) < 1;
    if (line.field || above.field || /^(\[\w+\]|[☐☑☒])/.test(line.text)) return false;
    const goesOn = readsOn(above.text, line.text);
    const isWrapped = isFull(above, line, margin - above.left);
    // A wrapped line may open with a number, as in "... within\n30. After that".
    if (
      startsBlock(line.text) &&
      !(
        isWrapped &&
        !endsSentence(above.text) &&
        !isListItem(run[0]?.text ?? '') &&
        !above.bold &&
        /^[\d第]/.test(line.text)
      )
    )
      return false;
    if (!isNextLine(above, line))
      return goesOn && isWrapped && isNextLine(above, line, DOUBLE_SPACING);
    if (goesOn) return true;
    if (above.bold !== line.bold && run.length === 1 && !isWrapped) return false;
    const [before] = run.slice(-2, -1);
    const isSetOff = before !== undefined && line.y - above.y > 1.25 * (above.y - before.y);
    const isIndented = line.left - above.left > line.size && !isListItem(run[0]?.text ?? '');
    if (endsSentence(above.text)) return isWrapped && !isSetOff && !isIndented;
    // A line that stops well short of the margin was not wrapped.
    return (
      isWrapped ||
      (line.segments.length === 1 &&
        above.right - above.left > 0.6 * (margin - above.left) &&
        !startsBlock(above.text) &&
        !isSetOff)
    );
  };
  return runsOf(lines, continues).map((run) => {
    const last = run.at(-1) ?? run[0];
    return {
      text: join(run.map(({ text }) => text)),
      size: run[0].size,
      cells:
        run.length === 1 && last.segments.length > 1
          ? last.segments.map(({ text }) => text)
          : undefined,
      isHeading: isHeading(run[0], bodySize),
      isCut: last.right > margin - 3 * last.size && maxOf(run, ({ text }) => text.length) > 10,
    };
  });
}

/** Whether a line opens a list item, a clause or a chapter. */
export function startsBlock(text: string): boolean {
  return linesToBlocks(['text', text]).length > 1;
}
