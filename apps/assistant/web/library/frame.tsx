import { ArrowLeft, BookOpen, FolderOpen, Inbox, type LucideIcon, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useWords } from '../preferences.tsx';
import { Shell, type SignedIn } from '../shell.tsx';
import { useOwned } from './requests.ts';

type Tab = [path: string, icon: LucideIcon, label: string];

/** What every page of the library has around it. */
export function LibraryFrame({ me, children }: { me: SignedIn; children: ReactNode }): ReactNode {
  const { t } = useWords();
  const [location] = useLocation();
  const { collections = [], owns_outside } = useOwned().data ?? {};
  const tabs = collections.map(({ id, name }): Tab => [`collections/${id}`, BookOpen, name]);
  if (owns_outside) tabs.push(['outside', FolderOpen, t.library.outside.title]);
  if (tabs.length > 0) tabs.push(['queue', Inbox, t.library.queue]);
  if (me.person.isAdmin) tabs.push(['admin', Settings, t.library.admin.title]);

  const side = (
    <>
      <Link className="button" href="/">
        <ArrowLeft /> {t.library.back}
      </Link>
      <nav aria-label={t.library.title}>
        {tabs.map(([path, Icon, label]) => (
          <Link
            key={path}
            className="nav-link"
            href={`/library/${path}`}
            aria-current={`${location}/`.startsWith(`/library/${path}/`) && 'page'}
          >
            <Icon /> {label}
          </Link>
        ))}
      </nav>
    </>
  );
  return (
    <Shell me={me} side={side}>
      <div className="scroller" key={location} tabIndex={0}>
        <div className="console library">{children}</div>
      </div>
    </Shell>
  );
}

export function Heading({ title, lead }: { title: string; lead?: ReactNode }): ReactNode {
  return (
    <div>
      <h1>{title}</h1>
      {lead && <p className="lead">{lead}</p>}
    </div>
  );
}
