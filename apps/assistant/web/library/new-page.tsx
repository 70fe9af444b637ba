import { writePage } from '@kb/api/library';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { Field } from './field.tsx';
import { Heading } from './frame.tsx';
import { callLibrary } from './requests.ts';
import { useKept } from './use-kept.ts';

export function NewPage({ collection }: { collection: string }): ReactNode {
  const { library } = useWords().t;
  const say = library.form;
  const [, navigate] = useLocation();
  const [page = { title: '', text: '' }, setPage] = useKept<{ title: string; text: string }>(
    `new in ${collection}`,
  );
  const { run, isBusy, problem } = useAction();

  async function save(): Promise<void> {
    const { id } = await callLibrary(writePage, { params: { collection }, body: page });
    setPage();
    navigate(`/library/documents/${id}`, { replace: true });
  }

  return (
    <>
      <Heading title={library.collection.write} />
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <Field
          label={say.title}
          required
          value={page.title}
          onChange={(title) => setPage({ ...page, title })}
        />
        <Field
          label={say.text}
          hint={say.textHint}
          rows={14}
          required
          value={page.text}
          onChange={(text) => setPage({ ...page, text })}
        />
        {problem}
        <div className="buttons">
          <button className="primary" disabled={isBusy}>
            {say.save}
          </button>
        </div>
      </form>
    </>
  );
}
