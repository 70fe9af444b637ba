import { ArrowDownRight, ArrowRight, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';

interface Props {
  title: string;
  /** The figure for the whole period. */
  value: number | null;
  /** The same figure for the period before, to show which way it is going. */
  previous?: number | null;
  isRiseBad?: boolean;
  note?: string;
  /** What each bar is made of, from the bottom up. With several, they get a legend. */
  layers: { name?: string; tone: 'accent' | 'good' | 'warn' | 'bad' | 'plain' }[];
  /** One value for each layer, or null where there was nothing to measure. */
  points: { label: string; values: (number | null)[] }[];
  format: (value: number | null) => string;
  /** The top of the scale. By default, a round number at or above the highest bar. */
  top?: number;
}

/** A change of less than this share is shown as level, since figures are never quite still. */
const LEVEL = 0.05;

function roundAbove(value: number): number {
  if (value <= 0) return 1;
  const unit = 10 ** Math.floor(Math.log10(value));
  return Math.ceil(value / unit) * unit;
}

export function Chart(props: Props): ReactNode {
  const { title, value, note, layers, points, format } = props;
  const { now } = useWords().t.console;
  const heights = points.map(({ values }) =>
    values.reduce((sum: number, one) => sum + (one ?? 0), 0),
  );
  const top = props.top ?? roundAbove(Math.max(...heights));
  const said = points.map(({ label, values }) => {
    const parts = layers.map(({ name = '' }, at) => `${name} ${format(values[at] ?? null)}`.trim());
    return `${label}: ${parts.join(', ')}`;
  });
  return (
    <div className="card chart">
      <div className="figure">
        <h2>{title}</h2>
        <p>
          <strong>{format(value)}</strong> <Trend {...props} />
        </p>
        {note && <small>{note}</small>}
        {layers.length > 1 && (
          <small className="legend">
            {layers.map(({ name, tone }) => (
              <span key={name}>
                <i data-tone={tone} /> {name}
              </span>
            ))}
          </small>
        )}
      </div>
      <small className="axis">{format(top)}</small>
      <div
        className="bars"
        role="img"
        aria-label={`${title}. ${said.filter((_, at) => heights[at]).join('; ')}`}
      >
        {points.map(({ values }, at) => (
          <div key={at} title={said[at]}>
            {layers.map(({ tone }, layer) => {
              const height = (100 * (values[layer] ?? 0)) / top;
              return (
                height > 0 && <i key={layer} data-tone={tone} style={{ height: `${height}%` }} />
              );
            })}
          </div>
        ))}
      </div>
      <small className="axis">
        <span>{points[0]?.label}</span>
        <span>{now}</span>
      </small>
    </div>
  );
}

function Trend({ value, previous = null, isRiseBad, format }: Props): ReactNode {
  const { trend } = useWords().t.console;
  if (value === null || previous === null) return null;
  const isLevel = Math.abs(value - previous) <= previous * LEVEL;
  const direction = isLevel ? 'level' : value > previous ? 'up' : 'down';
  const Icon = { level: ArrowRight, up: ArrowUpRight, down: ArrowDownRight }[direction];
  const tone = !isRiseBad || isLevel ? 'plain' : direction === 'up' ? 'bad' : 'good';
  return (
    <Badge tone={tone}>
      <Icon /> {trend[direction](format(previous))}
    </Badge>
  );
}
