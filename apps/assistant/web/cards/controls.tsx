import { cardWords, type Control } from '@kb/agent/card';
import { type ReactNode, useId } from 'react';
import { useWords } from '../preferences.tsx';

interface Props {
  control: Control;
  entry: string;
  onEntry: (entry: string) => void;
  autoFocus?: boolean;
}

/** A choice with more options than this is a menu, and with fewer shows them all. */
const MOST_RADIO_BUTTONS = 5;

/** One argument, as the control that suits its schema. */
export function ControlView({ control, entry, onEntry, autoFocus }: Props): ReactNode {
  const say = cardWords[useWords().language];
  const { label, kind, required, options, isChoice, fault } = control;
  const id = useId();

  if (kind === 'tick') {
    return (
      <label className="tick">
        <input
          type="checkbox"
          checked={entry === 'true'}
          onChange={({ target }) => onEntry(String(target.checked))}
        />
        {label}
      </label>
    );
  }
  if (isChoice && options.length <= MOST_RADIO_BUTTONS && !fault) {
    return (
      <fieldset className="choices">
        <legend>{label}</legend>
        {options.map((option) => (
          <label key={option.entry} className="tick">
            <input
              type="radio"
              name={id}
              checked={entry === option.entry}
              onChange={() => onEntry(option.entry)}
            />
            {option.label}
          </label>
        ))}
      </fieldset>
    );
  }

  const props = {
    id,
    required,
    autoFocus,
    value: entry,
    'aria-invalid': fault !== undefined,
    'aria-describedby': fault && `${id}-fault`,
    onChange: ({ target }: { target: { value: string } }) => onEntry(target.value),
  };
  const isListed = options.some((option) => option.entry === control.entry);
  const hints = [
    kind === 'lines' && say.onePerLine,
    kind === 'json' && say.asJson,
    !required && !control.entry && say.optional,
  ].filter(Boolean);
  return (
    <div className="control">
      <label htmlFor={id}>
        {label}
        {hints.length > 0 && ` (${hints.join(say.comma)})`}
      </label>
      {kind === 'select' ? (
        <select {...props}>
          {!isListed && <option value={control.entry}>{control.entry}</option>}
          {options.map((option) => (
            <option key={option.entry} value={option.entry}>
              {option.label}
            </option>
          ))}
        </select>
      ) : kind === 'text' || kind === 'lines' || kind === 'json' ? (
        <textarea rows={3} {...props} />
      ) : (
        <input
          type={kind === 'line' ? 'text' : kind}
          step={kind === 'number' ? 'any' : undefined}
          {...props}
        />
      )}
      {fault && (
        <small id={`${id}-fault`} className="fault" role="alert">
          {fault}
        </small>
      )}
    </div>
  );
}
