import type { ReactNode } from 'react';
import { useWords } from '../preferences.tsx';

/** A server's own English words, which name settings and fields. They follow a sentence in the reader's language. */
export function Detail({ children }: { children: string }): ReactNode {
  const { t } = useWords();
  return (
    <small className="detail">
      {t.console.detail} <span lang="en">{children}</span>
    </small>
  );
}
