import {
  cardWords,
  type Control,
  type FilledCard,
  isDecided,
  layOutAnswer,
  layOutPreview,
  mayBeSent,
  outcomeText,
  valueOf,
} from '@kb/agent/card';
import { LoaderCircle, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Confirmation } from '../../src/api.ts';
import { getJson, sendJson } from '../client.ts';
import { Badge, Notice } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { Aside, BlockView, FactList } from './block-view.tsx';
import { confirm } from './confirm.ts';
import { ControlView } from './controls.tsx';
import { FormCard } from './form-card.tsx';
import { type CardProps, ToolFrame } from './tool-frame.tsx';

/** What the last click came to, where the card itself does not show it. */
type News = Extract<Confirmation, { status: 'approval_required' | 'failed' | 'changed' }>;

/** Any write: what would be sent, with Confirm, Cancel and Edit, and afterwards how it ended. */
export function WriteCard({ card, path, onChange }: CardProps): ReactNode {
  const { t, language } = useWords();
  const say = cardWords[language];
  const [isEditing, setEditing] = useState(false);
  const [news, setNews] = useState<News>();
  // A choice moves at once. What follows from it waits until it has been stored.
  const [chosen, setChosen] = useState<{ name: string; entry: string }>();
  const { run, isBusy, problem } = useAction();

  async function settle(request: Promise<Confirmation>): Promise<void> {
    const answer = await request;
    setNews(undefined);
    switch (answer.status) {
      case 'changed':
        onChange(answer.card);
        return setNews(answer);
      case 'approval_required':
      case 'failed':
        return setNews(answer);
      case 'unknown':
        return onChange({ ...card, openSends: 1 });
      default: {
        const { result, ...outcome } = answer;
        onChange({ ...card, outcome, result });
      }
    }
  }

  async function choose(control: Control, entry: string): Promise<void> {
    setChosen({ name: control.name, entry });
    try {
      const change = { [control.name]: valueOf(control, entry) };
      const saved = await sendJson<FilledCard>('PUT', path, change);
      if (saved.problem) return setNews({ status: 'failed', problem: saved.problem });
      const isAsExpected = Object.entries({ ...card.arguments, ...saved.arguments }).every(
        ([name]) =>
          name === control.name ||
          JSON.stringify(card.arguments[name]) === JSON.stringify(saved.arguments[name]),
      );
      setNews(isAsExpected ? undefined : { status: 'changed', card: saved });
      onChange(saved);
    } finally {
      setChosen(undefined);
    }
  }

  if (isEditing) {
    const onSaved = (saved: FilledCard): void => {
      setNews(undefined);
      onChange(saved);
    };
    return (
      <FormCard card={card} path={path} onChange={onSaved} onClose={() => setEditing(false)} />
    );
  }

  const { outcome, about } = card;
  const { facts, choices, more } = layOutPreview(card, language);
  const isStuck = mayBeSent(card) && !about.write?.idempotent;
  return (
    <ToolFrame card={card} aside={!outcome && <Badge>{say.preview}</Badge>}>
      <div className="stacked">
        <FactList facts={facts} />
        {choices.map((control) => (
          <ControlView
            key={control.name}
            control={control}
            entry={chosen?.name === control.name ? chosen.entry : control.entry}
            onEntry={(entry) => run(() => choose(control, entry))}
          />
        ))}
        {more.title && <p className="row-title">{more.title}</p>}
        <Aside block={more} />
        <BlockView block={more} />
      </div>
      {news?.status === 'changed' && (
        <div role="alert">
          <Notice tone="warn">{isDecided(card) ? say.changedAndSettled : say.changed}</Notice>
        </div>
      )}
      {problem}
      {news?.status === 'failed' && <Notice tone="bad">{news.problem[language]}</Notice>}
      {outcome?.status === 'cancelled' && <Notice>{say.cancelled}</Notice>}
      {outcome && outcome.status !== 'cancelled' && (
        <>
          <Notice tone="good">
            <strong>{outcomeText(card, outcome, language)}</strong>
          </Notice>
          <BlockView block={layOutAnswer(card, language)} />
        </>
      )}
      {mayBeSent(card) && <Notice tone="warn">{isStuck ? say.unknownForGood : say.unknown}</Notice>}
      {news?.status === 'approval_required' && (
        <Notice>
          {say.awaiting}{' '}
          <a href={news.path} target="_blank">
            {say.approvalLink}
          </a>
        </Notice>
      )}
      {isStuck && (
        <div className="buttons">
          {/* Another tab may have been sending it just then. */}
          <button onClick={() => run(async () => onChange(await getJson<FilledCard>(path)))}>
            {say.checkAgain}
          </button>
        </div>
      )}
      {!outcome && !isStuck && (
        <div className="buttons">
          <button
            className={about.write?.destructive ? 'primary danger' : 'primary'}
            aria-disabled={isBusy}
            // The second click of a double click would confirm text that the first had just brought.
            onClick={({ detail: clicks }) => {
              if (clicks < 2) run(() => settle(confirm(path, card, language)));
            }}
          >
            {isBusy && <LoaderCircle className="spin" />} {say.confirm}
          </button>
          {!mayBeSent(card) && (
            <>
              <button
                disabled={isBusy}
                onClick={() => run(() => settle(sendJson('POST', `${path}/cancel`)))}
              >
                {t.cancel}
              </button>
              <button className="quiet" disabled={isBusy} onClick={() => setEditing(true)}>
                <Pencil /> {say.edit}
              </button>
            </>
          )}
        </div>
      )}
    </ToolFrame>
  );
}
