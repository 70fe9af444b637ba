import type { ReactNode } from 'react';

/** Labels and their values. One with no value is left out. */
export function Facts({ of }: { of: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {of
        .filter(([, value]) => value !== undefined)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
