import { MAX_QUESTION_LENGTH } from '@kb/agent/reply';
import { ArrowUp, Square } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useId, useState } from 'react';
import { useRoute } from 'wouter';
import type { Abilities } from '../../src/api.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { useWords } from '../preferences.tsx';
import { useDraft } from './use-draft.ts';

/** A chat that has no message yet gets a new id each time that it is opened, but keeps one draft. */
const NEW_CHAT = 'new';

interface Props {
  abilities?: Abilities;
  onSend: (question: string) => void;
  /** Present while an answer is on its way. */
  onStop?: () => void;
}

/** Safari ends the composition before the Enter that picks a candidate, and marks that key 229. */
const isComposing = ({ nativeEvent, keyCode }: KeyboardEvent): boolean =>
  nativeEvent.isComposing || keyCode === 229;

/** Send and Stop take each other's place, so the second click of a double click hits the other. */
const onFirstClick =
  (action: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) action();
  };

export function Composer({ abilities, onSend, onStop }: Props): ReactNode {
  const { t, format, language } = useWords();
  const [text, setText] = useDraft(useRoute('/chat/:id')[1]?.id ?? NEW_CHAT);
  const [moves, setMoves] = useState(0);
  const listId = useId();
  const skills = text.startsWith('/')
    ? (abilities?.skills ?? []).filter(({ name }) => `/${name}`.startsWith(text))
    : [];
  const active = skills.at(moves % skills.length);
  const isTooLong = text.trim().length > MAX_QUESTION_LENGTH;
  const canSend = text.trim() !== '' && !isTooLong && !onStop;

  function submit(): void {
    if (!canSend) return;
    onSend(text.trim());
    setText('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || event.shiftKey) return;
    const choose = (): void => setText(`/${active?.name} `);
    const keys: Record<string, (() => void) | undefined> = active
      ? {
          Enter: text === `/${active.name}` ? submit : choose,
          Tab: choose,
          ArrowDown: () => setMoves(moves + 1),
          ArrowUp: () => setMoves(moves - 1),
          Escape: () => setText(''),
        }
      : { Enter: submit, Escape: onStop };
    if (keys[event.key]) event.preventDefault();
    keys[event.key]?.();
  }

  return (
    <div className="column composer">
      {active && (
        <ul id={listId} role="listbox" aria-label={t.chat.skills}>
          {skills.map(({ name, summary }) => (
            <li
              key={name}
              id={`${listId}-${name}`}
              role="option"
              aria-selected={name === active.name}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => setText(`/${name} `)}
            >
              <strong>/{name}</strong> <small>{summary[language]}</small>
            </li>
          ))}
        </ul>
      )}
      <div className="field">
        <textarea
          rows={1}
          value={text}
          autoFocus={matchMedia('(pointer: fine)').matches}
          enterKeyHint="send"
          placeholder={t.chat.placeholder}
          aria-label={t.chat.label}
          aria-invalid={isTooLong}
          aria-controls={active && listId}
          aria-activedescendant={active && `${listId}-${active.name}`}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={onKeyDown}
        />
        {onStop ? (
          <IconButton
            icon={Square}
            label={t.chat.stop}
            className="primary"
            onClick={onFirstClick(onStop)}
          />
        ) : (
          <IconButton
            icon={ArrowUp}
            label={t.chat.send}
            className="primary"
            disabled={!canSend}
            onClick={onFirstClick(submit)}
          />
        )}
      </div>
      {isTooLong ? (
        <small className="too-long" role="alert">
          {t.chat.tooLong(format.number(MAX_QUESTION_LENGTH))}
        </small>
      ) : (
        <small>
          {abilities && (abilities.model ? t.chat.writtenBy(abilities.model) : t.chat.extractsOnly)}
        </small>
      )}
    </div>
  );
}
