import { Download, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { send } from '../client.ts';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { saveDownload } from './save-download.ts';

/** Opens what a document was read from: a file in the library, or a page of another system. */
export function OriginalLink({ url }: { url?: string }): ReactNode {
  const { t } = useWords();
  const { run, isBusy, problem } = useAction();
  if (!url || !/^https?:\/\//i.test(url)) return null;

  const [, origin, id] = /^(.*)\/library\/originals\/(\w+)$/.exec(url) ?? [];
  if (origin !== location.origin) {
    return (
      <a className="button link original" href={url} target="_blank" rel="noreferrer">
        <ExternalLink /> {t.library.openOriginal}
      </a>
    );
  }
  const download = async (): Promise<void> =>
    saveDownload(await send('GET', `/app/api/kb-server/originals/${id}`));
  return (
    <>
      <button className="link original" aria-busy={isBusy} onClick={() => run(download)}>
        <Download /> {t.library.openOriginal}
      </button>
      {problem}
    </>
  );
}
