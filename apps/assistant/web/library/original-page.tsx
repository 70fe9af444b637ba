import { getOriginal } from '@kb/api/library';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { routeUrl, send } from '../client.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { saveDownload } from '../source/save-download.ts';
import { Heading } from './frame.tsx';

/** Where a citation's address leads from any client. Being a page, it can ask for a sign-in first. */
export function OriginalPage({ id }: { id: string }): ReactNode {
  const { t } = useWords();
  const download = useSWR<boolean, unknown>(`original ${id}`, async () => {
    await saveDownload(await send('GET', routeUrl(getOriginal, { params: { document: id } })));
    return true;
  });
  return (
    <>
      <Heading title={t.library.openOriginal} />
      <Loaded from={download}>{() => <Notice tone="good">{t.library.downloaded}</Notice>}</Loaded>
    </>
  );
}
