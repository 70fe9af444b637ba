import type { ReactNode } from 'react';
import { useQueueWords } from './words.ts';
import '../../styles/pager.css';

interface Props {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

export function Pager({ page, pages, onTurn }: Props): ReactNode {
  const say = useQueueWords().pages;
  if (pages <= 1) return null;
  return (
    <nav className="pager" aria-label={say.label}>
      <button disabled={page <= 1} onClick={() => onTurn(page - 1)}>
        {say.previous}
      </button>
      <span aria-live="polite">{say.of(page, pages)}</span>
      <button disabled={page >= pages} onClick={() => onTurn(page + 1)}>
        {say.next}
      </button>
    </nav>
  );
}
