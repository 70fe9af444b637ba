import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** The figure for the whole period. */
  headline: string;
  note?: string;
  points: { label: string; value: number | null }[];
  format: (value: number) => string;
  /** The top of the scale. By default, a round number at or above the highest value. */
  top?: number;
  tone?: 'bad' | 'good';
}

function roundAbove(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return Math.max(1, Math.ceil(value / unit)) * unit;
}

export function Chart({ title, headline, note, points, format, tone, ...scale }: Props): ReactNode {
  const top = scale.top ?? roundAbove(Math.max(...points.map(({ value }) => value ?? 0)));
  const said = points.map(({ label, value }) =>
    value === null ? label : `${label}: ${format(value)}`,
  );
  return (
    <div className="card chart">
      <div className="figure">
        <h2>{title}</h2>
        <p>
          <strong>{headline}</strong> <small>{note}</small>
        </p>
      </div>
      <small className="axis">{format(top)}</small>
      <div
        className={`bars ${tone ?? ''}`}
        role="img"
        aria-label={`${title}. ${said.filter((_, at) => points[at]?.value).join('; ')}`}
      >
        {points.map(({ value }, at) => (
          <div key={at} title={said[at]}>
            {value ? <div style={{ height: `${(100 * value) / top}%` }} /> : null}
          </div>
        ))}
      </div>
      <small className="axis">
        <span>{points[0]?.label}</span>
        <span>{points.at(-1)?.label}</span>
      </small>
    </div>
  );
}
