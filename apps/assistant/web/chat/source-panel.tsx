import type { Citation } from '@kb/agent/reply';
import { findQuote } from '@kb/text/quote';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import useSWR from 'swr';
import type { Source } from '../../src/api.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';

/** The cited document as it is now, fetched with the person's own rights, with the quote marked. */
export function SourcePanel({
  citation,
  onClose,
}: {
  citation: Citation;
  onClose: () => void;
}): ReactNode {
  const source = useSWR<Source, unknown>(`/app/sources/${encodeURIComponent(citation.source_id)}`);
  return (
    <Dialog title={citation.title} place="right" onClose={onClose}>
      <Loaded from={source}>
        {(loaded) => <SourceText source={loaded} citation={citation} />}
      </Loaded>
    </Dialog>
  );
}

function SourceText({ source, citation }: { source: Source; citation: Citation }): ReactNode {
  const { t, format } = useWords();
  const { text } = source;
  const span = useMemo(() => findQuote(text, citation.quote), [text, citation.quote]);
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    page.current?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, [span]);

  const lines = Array.from(
    text.matchAll(/^(#{1,6} )?(.*\S.*)$/gm),
    ({ 1: hashes = '', 2: words = '', index }) => {
      const within = (offset = 0): number => Math.max(0, offset - index - hashes.length);
      const [from, to] = [within(span?.start), within(span?.end)];
      const marked = words.slice(from, to);
      if (index === 0 && words === source.title && !marked) return null;
      const Line = hashes ? 'h3' : 'p';
      return (
        <Line key={index}>
          {words.slice(0, from)}
          {marked && <mark>{marked}</mark>}
          {words.slice(to)}
        </Line>
      );
    },
  );

  return (
    <>
      <small>
        {[citation.section, t.citation.updated(format.day(source.updated_at)), source.path]
          .filter(Boolean)
          .join(' · ')}
      </small>
      {source.stale && <Notice tone="warn">{t.citation.staleWarning}</Notice>}
      {!span && <Notice tone="bad">{t.citation.missing}</Notice>}
      <div
        className="source-text"
        ref={page}
        role="document"
        aria-label={t.citation.text}
        tabIndex={0}
      >
        {lines}
      </div>
    </>
  );
}
