import { cardWords, controlsOf, type FilledCard, valueOf } from '@kb/agent/card';
import { type ReactNode, useState } from 'react';
import type { Confirmation } from '../../src/api.ts';
import { getJson, sendJson } from '../client.ts';
import { Notice } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { ControlView } from './controls.tsx';
import { type CardProps, ToolFrame } from './tool-frame.tsx';

interface Props extends CardProps {
  /** Present when the form edits a preview, and goes back to it. */
  onClose?: () => void;
}

/** Asks for a tool's arguments. Saving them makes a read, or previews a write. */
export function FormCard({ card, path, onChange, onClose }: Props): ReactNode {
  const { t, language } = useWords();
  const say = cardWords[language];
  const [entries, setEntries] = useState(new Map<string, string>());
  /** The last try, if it was turned down. */
  const [refused, setRefused] = useState<FilledCard>();
  const { run, isBusy, problem } = useAction();

  const { faults = {}, problem: reason } = refused ?? card;
  // Nobody is told off for a field that they have not yet had the chance to fill.
  const told = Object.entries(faults).filter(([, { kind }]) => refused ?? kind !== 'missing');
  const controls = controlsOf({ ...card, faults: Object.fromEntries(told) }, language);

  async function save(): Promise<void> {
    const changes = controls.flatMap((control) => {
      const entry = entries.get(control.name);
      return entry === undefined ? [] : [[control.name, valueOf(control, entry)] as const];
    });
    const saved = await sendJson<FilledCard>('PUT', path, Object.fromEntries(changes));
    if (saved.faults ?? saved.problem) return setRefused(saved);
    onChange(saved);
    onClose?.();
  }

  async function cancel(): Promise<void> {
    const outcome = await sendJson<Confirmation>('POST', `${path}/cancel`);
    // Otherwise another tab has filled it in and confirmed it.
    onChange(
      outcome.status === 'cancelled' ? { ...card, outcome } : await getJson<FilledCard>(path),
    );
  }

  return (
    <ToolFrame card={card}>
      <form
        className="form"
        // The browser's own messages are in its language, which may not be the page's.
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        {controls.map((control, index) => (
          <ControlView
            key={control.name}
            control={control}
            entry={entries.get(control.name) ?? control.entry}
            onEntry={(entry) => setEntries(new Map(entries).set(control.name, entry))}
            autoFocus={index === 0 && onClose !== undefined}
          />
        ))}
        {problem}
        {reason && <Notice tone="bad">{reason[language]}</Notice>}
        <div className="buttons">
          <button className="primary" aria-disabled={isBusy}>
            {onClose ? say.save : say.continue}
          </button>
          <button type="button" onClick={onClose ?? (() => run(cancel))}>
            {t.cancel}
          </button>
        </div>
      </form>
    </ToolFrame>
  );
}
