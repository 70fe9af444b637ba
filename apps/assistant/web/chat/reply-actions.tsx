import { type Card, isDecided } from '@kb/agent/card';
import type { Reply } from '@kb/agent/reply';
import { Check, Copy, RotateCcw, ThumbsDown, ThumbsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Rating, TurnView } from '../../src/api.ts';
import { send } from '../client.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { reveal } from '../parts/reveal.ts';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { replyText } from './reply-text.ts';
import { useTurnChange } from './use-conversation.ts';

interface Props {
  turn: TurnView;
  reply: Reply<Card>;
  onRetry?: () => void;
}

export function ReplyActions({ turn, reply, onRetry }: Props): ReactNode {
  const { t, format, language } = useWords();
  const changeTurn = useTurnChange(turn.id);
  const [stage, setStage] = useState<'commenting' | 'thanked'>();
  const [comment, setComment] = useState('');
  const [isCopied, setCopied] = useState(false);
  const { run, problem } = useAction();

  async function rate(rating: Rating | undefined, next: typeof stage): Promise<void> {
    await send('PUT', `/app/turns/${turn.id}/feedback`, {
      rating: rating ?? null,
      comment: next === 'thanked' ? comment : '',
    });
    changeTurn((old) => ({ ...old, rating }));
    setStage(next);
  }

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(replyText(reply, t, format, language));
    setCopied(true);
  }

  return (
    <>
      <div className="reply-actions">
        {(['up', 'down'] as const).map((rating) => (
          <IconButton
            key={rating}
            icon={rating === 'up' ? ThumbsUp : ThumbsDown}
            label={t.feedback[rating]}
            aria-pressed={turn.rating === rating}
            onClick={() =>
              run(() =>
                turn.rating === rating ? rate(undefined, undefined) : rate(rating, 'commenting'),
              )
            }
          />
        ))}
        {(reply.style !== 'fixed' || reply.knowledge) && (
          <IconButton
            icon={isCopied ? Check : Copy}
            label={isCopied ? t.chat.copied : t.chat.copy}
            onClick={() => run(copy)}
            onBlur={() => setCopied(false)}
          />
        )}
        {onRetry && !reply.cards.some(isDecided) && (
          <IconButton icon={RotateCcw} label={t.retry} onClick={onRetry} />
        )}
        {stage === 'thanked' && <small role="status">{t.feedback.thanks}</small>}
      </div>
      {problem}
      {stage === 'commenting' && (
        <form
          className="card form"
          ref={reveal}
          action={() => run(() => rate(turn.rating, 'thanked'))}
        >
          <label>
            {t.feedback.label}
            <textarea
              rows={2}
              maxLength={2000}
              value={comment}
              onChange={({ target }) => setComment(target.value)}
            />
          </label>
          <small>{t.feedback.privacy}</small>
          <div className="buttons">
            <button className="primary">{t.feedback.send}</button>
            <button type="button" onClick={() => setStage('thanked')}>
              {t.close}
            </button>
          </div>
        </form>
      )}
    </>
  );
}
