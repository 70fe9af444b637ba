import type { Span } from '@kb/text/quote';
import type { ReactNode } from 'react';
import { TableView } from '../passages/table-view.tsx';
import { linesIn, type Piece, withTables } from '../passages/tables.ts';
import { type Pages, textOf } from './locate.ts';

type Text = Pick<Pages[0], 'title' | 'text' | 'start'>;

/** Pages of a document, as lines and tables, with `marks` highlighted. */
export function SourceText({
  pages,
  marks,
}: {
  pages: [Text, ...Text[]];
  marks: Span[];
}): ReactNode {
  const [{ start: offset, title }] = pages;
  const within = (start: number, end: number): Span[] =>
    marks.filter((mark) => mark.start < end && mark.end > start);

  function showCell({ text, start, from = start }: Piece & { from?: number }): ReactNode {
    const own = within(start, start + text.length);
    // A row's labels are not shown, so a quote of a label alone marks its cell.
    if (own.length === 0 && from < start && within(from, start).length > 0)
      return <mark>{text}</mark>;
    return marked(text, start, own);
  }

  return withTables(linesIn(textOf(pages), offset)).map((part) => {
    if ('rows' in part) return <TableView key={part.rows[0]?.start} table={part} show={showCell} />;
    const hashes = /^#{1,6} /.exec(part.text)?.[0] ?? '';
    const [words, start] = [part.text.slice(hashes.length), part.start + hashes.length];
    const own = within(start, start + words.length);
    // The panel's heading has said it already.
    if (part.start === 0 && words === title && own.length === 0) return null;
    const Line = hashes ? 'h3' : 'p';
    return (
      <Line key={start} data-start={start}>
        {marked(words, start, own)}
      </Line>
    );
  });
}

function marked(line: string, offset: number, marks: Span[]): ReactNode[] {
  const nodes: ReactNode[] = [];
  let done = 0;
  for (const { start, end } of marks) {
    const [from, to] = [Math.max(done, start - offset), end - offset];
    if (to <= from) continue;
    nodes.push(line.slice(done, from), <mark key={from}>{line.slice(from, to)}</mark>);
    done = to;
  }
  return [...nodes, line.slice(done)];
}
