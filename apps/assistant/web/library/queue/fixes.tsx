import type { Reply } from '@kb/api';
import { deleteLink, deleteTerm, type getFixes } from '@kb/api/queue';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../parts/notice.tsx';
import { useWords } from '../../preferences.tsx';
import { Confirm } from '../confirm.tsx';
import type { Done } from './fix-dialog.tsx';
import { callQueue } from './requests.ts';
import { QuotedPassage } from './sources.tsx';
import { TermDialog } from './term-dialog.tsx';
import { useQueueWords } from './words.ts';

interface Props {
  fixes: Reply<typeof getFixes>;
  onDone: (done: Done) => void;
}

/** The terms and links that an owner's groups have added, each with a way to remove it. */
export function Fixes({ fixes: { terms, links }, onDone }: Props): ReactNode {
  const [{ fixes: say, actions }, { format }] = [useQueueWords(), useWords()];
  const [isAdding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<{ name: string; remove: () => Promise<unknown> }>();
  const row = (name: string, day: string, remove: () => Promise<unknown>): ReactNode => (
    <div className="spread">
      <div>
        <p>{name}</p>
        <small>{say.added(format.day(day))}</small>
      </div>
      <button
        aria-label={`${actions.remove}: ${name}`}
        onClick={() => setRemoving({ name, remove })}
      >
        {actions.remove}
      </button>
    </div>
  );

  return (
    <>
      <div className="spread">
        <h2>{say.terms}</h2>
        <button onClick={() => setAdding(true)}>{actions.term}</button>
      </div>
      {terms.length === 0 && <p className="card empty">{say.noTerms}</p>}
      <ul className="stacked">
        {terms.map(({ id, said, means, added_on }) => (
          <li key={id} className="card queue-item">
            {row(say.term(said, means), added_on, () => callQueue(deleteTerm, { params: { id } }))}
          </li>
        ))}
      </ul>
      <h2>{say.links}</h2>
      {links.length === 0 && <p className="card empty">{say.noLinks}</p>}
      <ul className="stacked">
        {links.map(({ id, question, passage, added_on }) => (
          <li key={id} className="card queue-item">
            {row(question, added_on, () => callQueue(deleteLink, { params: { id } }))}
            {passage ? (
              <QuotedPassage passage={passage} />
            ) : (
              <Notice tone="warn">{say.broken}</Notice>
            )}
          </li>
        ))}
      </ul>
      {isAdding && <TermDialog onDone={onDone} onClose={() => setAdding(false)} />}
      {removing && (
        <Confirm
          title={removing.name}
          action={actions.remove}
          isDangerous
          onConfirm={() => removing.remove().then(() => onDone({ what: 'remove' }))}
          onClose={() => setRemoving(undefined)}
        >
          <p>{say.effect}</p>
        </Confirm>
      )}
    </>
  );
}
