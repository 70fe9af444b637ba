import { itemStates, type QueueItem, type RatingItem } from '@kb/api/queue';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Loaded } from '../../parts/loaded.tsx';
import { Notice } from '../../parts/notice.tsx';
import { useAction } from '../../parts/use-action.tsx';
import { Heading } from '../frame.tsx';
import type { Done } from './fix-dialog.tsx';
import { Fixes } from './fixes.tsx';
import { ItemCard } from './item-card.tsx';
import { Pager } from './pager.tsx';
import { Segments } from './segments.tsx';
import { kinds, useQueue, type View } from './use-queue.ts';
import { useQueueWords } from './words.ts';
import '../../styles/queue.css';

interface Listed {
  items: (QueueItem | RatingItem)[];
  page: number;
  pages: number;
  min_people: number;
}

export function QueuePage(): ReactNode {
  const say = useQueueWords();
  const [view, setView] = useState<View>({ kind: 'question', state: 'open', page: 1 });
  const [done, setDone] = useState<Done>();
  const { queue, ratings, fixes, isFollowing, reload } = useQueue(view);
  const { kind, state } = view;

  const open = { ...queue.data?.open, rating: ratings.data?.open, fixes: 0 };
  // A review or a disagreement that is put right is simply gone.
  const states = itemStates.filter(
    (one) => one !== 'closed' || kind === 'question' || kind === 'rating',
  );
  function show(next: Partial<View>): void {
    setDone(undefined);
    setView({ ...view, page: 1, ...next });
  }
  function onDone(next: Done): void {
    setDone(next);
    reload();
  }
  const pagerFor = ({ page, pages }: Pick<Listed, 'page' | 'pages'>): ReactNode => (
    <Pager page={page} pages={pages} onTurn={(to) => show({ page: to })} />
  );

  function list(listed: Listed): ReactNode {
    const note = kind === 'fixes' ? '' : say.notes[kind];
    return (
      <>
        <p className="lead">{typeof note === 'string' ? note : note(listed.min_people)}</p>
        {listed.items.length === 0 && <p className="card empty">{say.empty}</p>}
        <ul className="stacked">
          {listed.items.map((item) => (
            <ItemCard key={item.id} item={item} onDone={onDone} />
          ))}
        </ul>
        {pagerFor(listed)}
      </>
    );
  }

  return (
    <>
      <Heading title={say.title} lead={say.lead} />
      <div className="queue-filters">
        <Segments
          label={say.kindsLabel}
          choices={kinds.map((one) => [
            one,
            `${say.kinds[one]}${open[one] ? ` (${open[one]})` : ''}`,
          ])}
          chosen={kind}
          onChoose={(chosen) => show({ kind: chosen, state: 'open' })}
        />
        {kind !== 'fixes' && (
          <Segments
            label={say.statesLabel}
            choices={states.map((one) => [one, say.states[one]])}
            chosen={state}
            onChoose={(chosen) => show({ state: chosen })}
          />
        )}
        <small role="status">{isFollowing && say.updating}</small>
      </div>
      {done && <DoneNotice done={done} onDone={onDone} />}
      {kind === 'fixes' ? (
        <Loaded from={fixes}>
          {(listed) => (
            <>
              <Fixes fixes={listed} onDone={onDone} />
              {pagerFor(listed)}
            </>
          )}
        </Loaded>
      ) : kind === 'rating' ? (
        <Loaded from={ratings}>{list}</Loaded>
      ) : (
        <Loaded from={queue}>{list}</Loaded>
      )}
    </>
  );
}

/** It takes the focus, since the button that was pressed may have left with its item. */
function DoneNotice({ done, onDone }: { done: Done; onDone: (done: Done) => void }): ReactNode {
  const say = useQueueWords();
  const { run, problem } = useAction();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), [done]);
  const { what, undo } = done;
  return (
    <div ref={notice} className="stacked" tabIndex={-1}>
      <Notice tone={what === 'restricted' ? 'warn' : 'good'}>
        {say.done[what]}{' '}
        {undo && (
          <button
            className="link"
            onClick={() => run(() => undo().then(() => onDone({ what: 'undo' })))}
          >
            {say.actions.undo}
          </button>
        )}
      </Notice>
      {problem}
    </div>
  );
}
