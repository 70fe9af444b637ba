import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { Link } from 'wouter';
import { useWords } from '../preferences.tsx';
import type { Owned } from './requests.ts';

/** The way from the chat to the library, for those who have something to do there. */
export function LibraryLink({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const { t } = useWords();
  // By its address, since the contracts would bring zod into every chat.
  const { data } = useSWR<Owned>('/app/api/kb-server/library', { revalidateIfStale: false });
  if (!data || !(isAdmin || data.owns_outside || data.collections.length > 0)) return null;
  return (
    <Link className="nav-link" href="/library">
      <BookOpen /> {t.library.title}
    </Link>
  );
}
