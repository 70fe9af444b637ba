import type { Reply } from '@kb/api';
import { tryQuestion } from '@kb/api/library';
import { withoutScanMark } from '@kb/text/scanned';
import { type ReactNode, useState } from 'react';
import { Badge, Notice } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { PassageText } from '../passages/passage-text.tsx';
import { useWords } from '../preferences.tsx';
import { Field } from './field.tsx';
import { callLibrary } from './requests.ts';

type Result = Reply<typeof tryQuestion>;

/** `prepare` saves what has been typed, so that the trial is of what is on the screen. */
export function Trial({ id, prepare }: { id: string; prepare: () => Promise<unknown> }): ReactNode {
  const say = useWords().t.library.trial;
  const [question, setQuestion] = useState('');
  const [result, setResult] = useState<Result>();
  const { run, isBusy, problem } = useAction();

  async function ask(): Promise<void> {
    setResult(undefined);
    if (!(await prepare())) return;
    setResult(await callLibrary(tryQuestion, { params: { document: id }, body: { question } }));
  }

  return (
    <section className="card trial">
      <div className="control">
        <h2>{say.title}</h2>
        <small>{say.lead}</small>
      </div>
      <form
        className="spread"
        onSubmit={(event) => {
          event.preventDefault();
          run(ask);
        }}
      >
        <Field label={say.question} required value={question} onChange={setQuestion} />
        <button disabled={isBusy}>{say.ask}</button>
      </form>
      {problem}
      <div className="stacked" aria-live="polite">
        {result && <Outcome {...result} />}
      </div>
    </section>
  );
}

function Outcome({ confidence, sources_differ, passages }: Result): ReactNode {
  const say = useWords().t.library.trial;
  const isAnswer = confidence === 'high' && passages.some((each) => each.is_this_document);
  const otherwise = { high: say.other, low: say.close, none: say.nothing }[confidence];
  return (
    <>
      <Notice tone={isAnswer && !sources_differ ? 'good' : 'warn'}>
        {isAnswer ? (sources_differ ? say.differs : say.answers) : otherwise}
      </Notice>
      {passages.length > 0 && (
        <ol className="passages citations">
          {passages.map(({ title, section, text, is_this_document }, at) => (
            <li key={at}>
              <div className="origin">
                <strong>{[title, withoutScanMark(section)].filter(Boolean).join(' › ')}</strong>{' '}
                {is_this_document && <Badge>{say.thisOne}</Badge>}
              </div>
              <div className="quote">
                <PassageText text={text} />
              </div>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
