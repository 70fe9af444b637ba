import { type ComponentProps, type ReactNode, useId } from 'react';

type Props = Omit<ComponentProps<'input'>, 'onChange' | 'value'> & {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
  /** With this, it is a box of so many lines. */
  rows?: number;
};

export function Field({ label, hint, onChange, rows, ...input }: Props): ReactNode {
  const hintId = useId();
  const { value, required } = input;
  const shared = {
    'aria-describedby': hint && hintId,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div className="control">
      <label>
        {label}
        {rows ? (
          <textarea {...{ rows, value, required }} {...shared} />
        ) : (
          <input {...input} {...shared} />
        )}
      </label>
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}
