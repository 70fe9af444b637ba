import type { ReactNode } from 'react';
import type { SWRResponse } from 'swr';
import { failureOf } from '../client.ts';
import { useWords } from '../preferences.tsx';
import { FailureNotice } from './notice.tsx';

interface Props<T> {
  from: SWRResponse<T, unknown>;
  children: (data: T) => ReactNode;
}

/** Shows what a request gave, or that it is on its way, or why it failed. */
export function Loaded<T>({ from, children }: Props<T>): ReactNode {
  const { t } = useWords();
  if (from.error)
    return <FailureNotice failure={failureOf(from.error)} onRetry={() => void from.mutate()} />;
  if (from.data !== undefined) return children(from.data);
  return <div className="skeleton" role="status" aria-label={t.loading} />;
}
