import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  choices: [value: Value, name: string][];
  chosen: Value;
  onChoose: (value: Value) => void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<Value extends string>({
  label,
  choices,
  chosen,
  onChoose,
}: Props<Value>): ReactNode {
  return (
    <div className="segments" role="group" aria-label={label}>
      {choices.map(([value, name]) => (
        <button key={value} aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {name}
        </button>
      ))}
    </div>
  );
}
