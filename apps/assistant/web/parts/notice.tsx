import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Failure } from '../../src/api.ts';
import { useWords } from '../preferences.tsx';

export type Tone = 'plain' | 'good' | 'warn' | 'bad';

const ICONS = { plain: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export function Notice({
  tone = 'plain',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Badge({
  tone = 'plain',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function FailureNotice({
  failure,
  onRetry,
}: {
  failure: Failure;
  onRetry?: () => void;
}): ReactNode {
  const { t } = useWords();
  return (
    <Notice tone="bad">
      <strong>{t.failures[failure.error] ?? t.failed}</strong>{' '}
      <span lang="en">{failure.error_description}</span>{' '}
      {onRetry && (
        <button className="link" onClick={onRetry}>
          {t.retry}
        </button>
      )}
    </Notice>
  );
}
