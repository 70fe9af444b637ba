import type { Citation, Reply, Step } from '@kb/agent/reply';
import { ChevronRight, LifeBuoy, LoaderCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ChatCard, TurnView } from '../../src/api.ts';
import { CardView } from '../cards/card-view.tsx';
import { FailureNotice, Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { Citations } from './citations.tsx';
import { ModelText } from './model-text.tsx';
import { ReplyActions } from './reply-actions.tsx';
import { SourcePanel } from './source-panel.tsx';

interface Props {
  turn: TurnView;
  /** Present while the turn is being answered. */
  draft?: string;
  onAsk: (question: string) => void;
  /** Present on the last turn. */
  onRetry?: () => void;
}

export function Turn({ turn, draft, onAsk, onRetry }: Props): ReactNode {
  const { t } = useWords();
  const { reply, failure } = turn;
  const isLive = draft !== undefined;
  return (
    <article className="turn">
      <p className="question">{turn.question}</p>
      <Steps steps={turn.steps} isLive={isLive} />
      {isLive && (
        <div className="draft">
          <ModelText text={draft} />
        </div>
      )}
      {reply && (
        <ReplyBody id={turn.id} reply={reply} onAsk={onAsk} isLast={onRetry !== undefined} />
      )}
      {reply && <ReplyActions turn={turn} reply={reply} onRetry={onRetry} />}
      {failure && <FailureNotice failure={failure} onRetry={onRetry} />}
      {!isLive && !reply && !failure && (
        <Notice>
          {t.chat.stopped}{' '}
          {onRetry && (
            <button className="link" onClick={onRetry}>
              {t.retry}
            </button>
          )}
        </Notice>
      )}
    </article>
  );
}

function Steps({ steps, isLive }: { steps: Step[]; isLive: boolean }): ReactNode {
  const { t } = useWords();
  if (!isLive && steps.length === 0) return null;
  return (
    <details className="steps" open={isLive}>
      <summary>
        {isLive ? <LoaderCircle className="spin" /> : <ChevronRight className="chevron" />}
        {isLive ? t.chat.working : t.chat.stepCount(steps.length)}
      </summary>
      <ol>
        {steps.map(({ action, detail }, index) => (
          <li key={index}>
            <strong>{t.chat.steps[action] ?? action}</strong> {detail}
          </li>
        ))}
      </ol>
    </details>
  );
}

function ReplyBody({
  id,
  reply,
  onAsk,
  isLast,
}: { id: string; reply: Reply<ChatCard>; isLast: boolean } & Pick<Props, 'onAsk'>): ReactNode {
  const { t } = useWords();
  const [opened, setOpened] = useState<Citation>();
  const { style, text, citations } = reply;
  // The words above a preview say that nothing is filed yet, which a decision makes untrue.
  const isDecided = reply.cards.some(({ outcome, mayBeFiled }) => outcome ?? mayBeFiled);
  return (
    <>
      {style === 'written' ? (
        <ModelText text={text} citations={citations} onOpen={setOpened} />
      ) : (
        !isDecided && <p className={style}>{text}</p>
      )}
      <Citations citations={citations} onOpen={setOpened} />
      {reply.cards.map((card, index) => (
        <CardView key={index} card={card} turn={id} index={index} onAsk={onAsk} />
      ))}
      {reply.notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      {isLast && reply.knowledge && !reply.answered && (
        <button className="offer" onClick={() => onAsk(t.chat.offerTicket)}>
          <LifeBuoy /> {t.chat.offerTicket}
        </button>
      )}
      {opened && <SourcePanel citation={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
