import type { Reply } from '@kb/api';
import { getVersionText, type Version } from '@kb/api/library';
import { languageOf } from '@kb/text/language';
import { type ReactNode, useState } from 'react';
import { useRoute } from '../client.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Notice } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { SourceText } from '../source/source-text.tsx';
import { callLibrary } from './requests.ts';

/** A version's text as search has it, shown as a citation would show it. */
export function AsRead({ id, version }: { id: string; version: Version }): ReactNode {
  const say = useWords().t.library.document;
  const { number, state, unread, title } = version;
  const params = { document: id, version: number };
  const opening = useRoute(getVersionText, state === 'read' ? { params } : undefined);
  const [later, setLater] = useState<Reply<typeof getVersionText>[]>([]);
  const { run, problem } = useAction();

  if (state === 'scanning') return <Notice>{say.scanning}</Notice>;
  const warning = (unread || state === 'unreadable') && (
    <Notice tone="warn">
      {state === 'read' ? say.unread : say.unreadable} <span lang="en">{unread}</span>
    </Notice>
  );
  if (state === 'unreadable') return warning;
  return (
    <Loaded from={opening}>
      {(first) => {
        const text = [first, ...later].map((part) => part.text).join('');
        const start = (later.at(-1) ?? first).next_start;
        const showMore = async (): Promise<void> =>
          setLater([...later, await callLibrary(getVersionText, { params, query: { start } })]);
        return (
          <>
            {warning}
            {problem}
            <div className="source-text" role="document" aria-label={say.asRead} tabIndex={0}>
              <div lang={languageOf(first.text)}>
                <SourceText pages={[{ title, text, start: 0 }]} marks={[]} />
              </div>
              {start !== undefined && <button onClick={() => run(showMore)}>{say.more}</button>}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
