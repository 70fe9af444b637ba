import { getVersionOriginal, type LibraryDocument, type Version } from '@kb/api/library';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { routeUrl, send } from '../client.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Badge } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { saveDownload } from '../source/save-download.ts';
import { AsRead } from './as-read.tsx';
import { sizeOf } from './names.ts';

interface Props {
  document: LibraryDocument;
  factsOf: (version: Version) => ReactNode;
  onPublish: (version: Version) => void;
}

export function Versions({ document, factsOf, onPublish }: Props): ReactNode {
  const { t, format } = useWords();
  const { document: say, state } = t.library;
  const { id, versions, published, latest, has_draft } = document;
  const [opened, setOpened] = useState<Version>();
  const isPublished = ({ number }: Version): boolean => number === published?.number;
  const isDraft = ({ number }: Version): boolean => has_draft && number === latest.number;
  return (
    <section className="card versions">
      <h2>{say.versions}</h2>
      <ol className="rows">
        {versions.map((version) => {
          const { number, name, kind, published_at, saved_at } = version;
          return (
            <li key={number}>
              <div className="row">
                <span className="row-title">
                  {say.version(number)}{' '}
                  {isPublished(version) && <Badge tone="good">{state.published}</Badge>}
                  {isDraft(version) && <Badge tone="warn">{state.draft}</Badge>}
                </span>
                <small>
                  {kind === 'file' && `${name} · `}
                  {published_at
                    ? say.wasPublished(format.day(published_at))
                    : say.wasSaved(format.clock(saved_at))}
                </small>
              </div>
              <button
                aria-label={`${say.view}: ${say.version(number)}`}
                onClick={() => setOpened(version)}
              >
                {say.view}
              </button>
            </li>
          );
        })}
      </ol>
      {opened && (
        <Dialog
          title={`${say.version(opened.number)}: ${opened.title}`}
          place="right"
          onClose={() => setOpened(undefined)}
        >
          {factsOf(opened)}
          <div className="buttons">
            {!isPublished(opened) && !isDraft(opened) && (
              <button
                className="primary"
                onClick={() => {
                  setOpened(undefined);
                  onPublish(opened);
                }}
              >
                {say.goBack}
              </button>
            )}
            <DownloadButton id={id} version={opened} />
          </div>
          <AsRead id={id} version={opened} />
        </Dialog>
      )}
    </section>
  );
}

export function DownloadButton({ id, version }: { id: string; version: Version }): ReactNode {
  const { t } = useWords();
  const { run, isBusy, problem } = useAction();
  const url = routeUrl(getVersionOriginal, { params: { document: id, version: version.number } });
  return (
    <>
      <button
        disabled={isBusy}
        onClick={() => run(async () => saveDownload(await send('GET', url)))}
      >
        <Download /> {t.library.document.download} <small>{sizeOf(version.size)}</small>
      </button>
      {problem}
    </>
  );
}
