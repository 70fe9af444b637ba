import {
  deleteDocument,
  discardDraft,
  getDocument,
  isNextEdition,
  type LibraryDocument,
  publishVersion,
  type Version,
  withdrawDocument,
} from '@kb/api/library';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { KeyedMutator } from 'swr';
import { Link, useLocation } from 'wouter';
import { useRoute } from '../client.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Notice } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { AsRead } from './as-read.tsx';
import { DocumentBadges, Problems } from './badges.tsx';
import { Confirm } from './confirm.tsx';
import { FileButton } from './file-button.tsx';
import { Heading } from './frame.tsx';
import { callLibrary, type Owned } from './requests.ts';
import { SettingsFacts, SettingsFields } from './settings-fields.tsx';
import { Trial } from './trial.tsx';
import { Progress } from './uploads.tsx';
import { useChoices } from './use-choices.ts';
import { useDroppedFiles } from './use-dropped-files.ts';
import { useEditor } from './use-editor.ts';
import { DownloadButton, Versions } from './versions.tsx';

const WHILE_SCANNING = {
  refreshInterval: (document?: LibraryDocument): number =>
    document?.latest.state === 'scanning' ? 4000 : 0,
};

export function DocumentPage({ id, owned }: { id: string; owned: Owned }): ReactNode {
  const read = useRoute(getDocument, { params: { document: id } }, WHILE_SCANNING);
  // A failed refresh must not take away the form.
  if (!read.data) return <Loaded from={read}>{() => null}</Loaded>;
  return <DocumentEditor document={read.data} show={read.mutate} owned={owned} />;
}

interface Props {
  document: LibraryDocument;
  show: KeyedMutator<LibraryDocument>;
  owned: Owned;
}

/** What is waiting to be confirmed. A publication is of the document as it was when that was asked. */
type Asked = 'withdraw' | 'remove' | { version: Version; of: LibraryDocument };

function DocumentEditor({ document, show, owned }: Props): ReactNode {
  const { t, format } = useWords();
  const { document: say, form: formWords, confirm } = t.library;
  const { id, revision, collection, latest, published, has_draft, problems, successors } = document;
  const { today, attributes } = owned;
  const params = { document: id };
  const [, navigate] = useLocation();
  const editor = useEditor(document, show);
  const choices = useChoices(document, owned);
  const form = useRef<HTMLFormElement>(null);
  const [step, saving] = [useAction(), useAction()];
  const [asked, setAsked] = useState<Asked>();
  const [upload, setUpload] = useState<{ name: string; share: number }>();
  const [savedAt, setSavedAt] = useState<number>();
  useDroppedFiles(replace);

  const factsOf = ({ settings }: Version): ReactNode => (
    <SettingsFacts {...{ settings, attributes, choices }} />
  );

  function replace([file]: File[]): void {
    if (!file) return;
    const onProgress = (share: number): void => setUpload({ name: file.name, share });
    step.run(() => editor.replace(file, onProgress).finally(() => setUpload(undefined)));
  }

  /** The document with all that was typed, or nothing if the browser has found a field wanting. */
  async function withEdits(): Promise<LibraryDocument | undefined> {
    if (!form.current?.reportValidity()) return undefined;
    return editor.isDirty ? editor.save() : document;
  }

  async function askToPublish(): Promise<void> {
    const saved = await withEdits();
    if (saved) setAsked({ version: saved.latest, of: saved });
  }

  async function publish(version: Version, of: LibraryDocument): Promise<void> {
    const body = { revision: of.revision, version: version.number };
    const result = await editor.apply(callLibrary(publishVersion, { params, body }));
    if (result.id !== id) navigate(`/library/documents/${result.id}`);
  }

  async function remove(): Promise<void> {
    await callLibrary(deleteDocument, { params, query: { revision } });
    editor.reset();
    navigate(`/library/collections/${collection}`, { replace: true });
  }

  const discard = (): Promise<void> =>
    editor.apply(callLibrary(discardDraft, { params, query: { revision } })).then(editor.reset);
  const close = (): void => setAsked(undefined);
  const isLive = published && !has_draft && !editor.isDirty;
  const starts = published?.settings.effective ?? '';

  return (
    <>
      <Link className="button link" href={`/library/collections/${collection}`}>
        <ArrowLeft /> {owned.collections.find((each) => each.id === collection)?.name}
      </Link>
      <Heading title={latest.title} lead={<DocumentBadges document={document} today={today} />} />
      <div className="buttons">
        <button
          className="primary"
          disabled={isLive || step.isBusy}
          onClick={() => step.run(askToPublish)}
        >
          {say.publish}
        </button>
        <FileButton disabled={step.isBusy} onFiles={replace}>
          {say.replace}
        </FileButton>
        {latest.kind === 'file' && <DownloadButton id={id} version={latest} />}
        {published && has_draft && <button onClick={() => step.run(discard)}>{say.discard}</button>}
        <button onClick={() => setAsked(published ? 'withdraw' : 'remove')}>
          {published ? say.withdraw : say.remove}
        </button>
      </div>
      <div className="stacked" aria-live="polite">
        {upload && <Progress {...upload} />}
        {step.problem}
        {isLive && starts > today && (
          <Notice tone="good">{say.announced(format.day(starts))}</Notice>
        )}
        {published && has_draft && <Notice>{say.keepsAnswering}</Notice>}
        {successors.map(({ id: next, title, effective }) => (
          <Notice key={next}>
            {say.successor(effective && format.day(effective))}{' '}
            <Link href={`/library/documents/${next}`}>{title}</Link>
          </Notice>
        ))}
        <Problems problems={problems} />
      </div>

      <div className="columns">
        <div className="stacked">
          <form
            className="card"
            ref={form}
            onSubmit={(event) => {
              event.preventDefault();
              saving.run(async () => setSavedAt((await editor.save()).revision));
            }}
          >
            <h2>{formWords.settings}</h2>
            <SettingsFields form={editor.form} edit={editor.edit} {...{ attributes, choices }} />
            {saving.problem}
            {editor.hasClashed && (
              <div className="theirs stacked">
                <h3>{formWords.theirs}</h3>
                <strong>{latest.title}</strong>
                {document.text && <p className="typed">{document.text}</p>}
                <div>{factsOf(latest)}</div>
              </div>
            )}
            <div className="spread">
              <button disabled={saving.isBusy}>{formWords.save}</button>
              <small role="status">
                {editor.isDirty ? formWords.unsaved : savedAt === revision && formWords.saved}
              </small>
            </div>
          </form>
          <Versions
            document={document}
            factsOf={factsOf}
            onPublish={(version) => setAsked({ version, of: document })}
          />
        </div>
        <div className="stacked">
          {(published || has_draft) && <Trial id={id} prepare={withEdits} />}
          <section className="card as-read">
            <h2>{say.asRead}</h2>
            <AsRead key={latest.number} id={id} version={latest} />
          </section>
        </div>
      </div>

      {typeof asked === 'object' && (
        <Confirm
          title={confirm.publish(asked.version.title)}
          action={say.publish}
          onConfirm={() => publish(asked.version, asked.of)}
          onClose={close}
        >
          {factsOf(asked.version)}
          {asked.version.kind === 'file' && <small>{confirm.wholeFile}</small>}
          {asked.version.number === asked.of.latest.number && (
            <Problems problems={asked.of.problems} />
          )}
          {published && (
            <Notice>
              {isNextEdition(published.settings, asked.version.settings, today)
                ? confirm.nextEdition(format.day(asked.version.settings.effective ?? ''))
                : confirm.replaces}
            </Notice>
          )}
        </Confirm>
      )}
      {asked === 'withdraw' && (
        <Confirm
          title={confirm.withdraw}
          action={say.withdraw}
          isDangerous
          onConfirm={() =>
            editor.apply(callLibrary(withdrawDocument, { params, body: { revision } }))
          }
          onClose={close}
        >
          <p>{confirm.withdrawn}</p>
          {published?.settings.supersedes.length !== 0 && (
            <Notice tone="warn">{confirm.revives}</Notice>
          )}
        </Confirm>
      )}
      {asked === 'remove' && (
        <Confirm
          title={confirm.remove}
          action={say.remove}
          isDangerous
          onConfirm={remove}
          onClose={close}
        >
          <p>{confirm.removed}</p>
        </Confirm>
      )}
    </>
  );
}
