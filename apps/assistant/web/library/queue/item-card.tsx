import { deleteDismissal, putDismissal, type QueueItem, type RatingItem } from '@kb/api/queue';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../parts/use-action.tsx';
import { AnswerDialog } from './answer-dialog.tsx';
import type { Done } from './fix-dialog.tsx';
import {
  DisagreementBody,
  EditLink,
  QuestionBody,
  RatingBody,
  ReviewBody,
} from './item-bodies.tsx';
import { LinkDialog } from './link-dialog.tsx';
import { callQueue } from './requests.ts';
import { TermDialog } from './term-dialog.tsx';
import { useQueueWords } from './words.ts';

const FIXES = { answer: AnswerDialog, link: LinkDialog, term: TermDialog };

interface Props {
  item: QueueItem | RatingItem;
  onDone: (done: Done) => void;
}

export function ItemCard({ item, onDone }: Props): ReactNode {
  const { actions } = useQueueWords();
  const [fix, setFix] = useState<keyof typeof FIXES>();
  const { run, isBusy, problem } = useAction();
  const params = { id: item.id };
  const FixDialog = fix && FIXES[fix];
  const canBeFixed = item.kind === 'question' || item.kind === 'rating';

  const restore = (): Promise<unknown> => callQueue(deleteDismissal, { params });
  async function toggle(): Promise<void> {
    const wasDismissed = item.state === 'dismissed';
    await (wasDismissed ? restore() : callQueue(putDismissal, { params }));
    onDone(wasDismissed ? { what: 'restore' } : { what: 'dismiss', undo: restore });
  }

  return (
    <li className="card queue-item">
      {item.kind === 'question' && <QuestionBody item={item} />}
      {item.kind === 'rating' && <RatingBody item={item} />}
      {item.kind === 'review' && <ReviewBody item={item} />}
      {item.kind === 'disagreement' && <DisagreementBody item={item} />}
      {problem}
      <div className="buttons">
        {item.kind === 'review' && <EditLink item={item} />}
        {canBeFixed &&
          item.state !== 'dismissed' &&
          (['answer', 'link', 'term'] as const).map((name) => (
            <button key={name} onClick={() => setFix(name)}>
              {actions[name]}
            </button>
          ))}
        {item.state !== 'closed' && (
          <button className="quiet" disabled={isBusy} onClick={() => run(toggle)}>
            {item.state === 'dismissed' ? actions.restore : actions.dismiss}
          </button>
        )}
      </div>
      {FixDialog && canBeFixed && (
        <FixDialog item={item} onDone={onDone} onClose={() => setFix(undefined)} />
      )}
    </li>
  );
}
