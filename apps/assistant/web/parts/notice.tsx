import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import type { Failure } from '../../src/api.ts';
import { useWords } from '../preferences.tsx';
import { failureSentence } from './failure-text.ts';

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
  const { t, language } = useWords();
  // The details name settings and servers, which is of use to an administrator only.
  const [inConsole] = useRoute('/console/:view?');
  return (
    <Notice tone="bad">
      {failureSentence(failure, language)}{' '}
      {inConsole && <span lang="en">{failure.error_description} </span>}
      {onRetry && (
        <button className="link" onClick={onRetry}>
          {t.retry}
        </button>
      )}
    </Notice>
  );
}
