import {
  ArrowLeft,
  ChartColumn,
  Database,
  KeyRound,
  MessageSquareText,
  ScrollText,
  Server,
  UserCheck,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { Shell, type SignedIn } from '../shell.tsx';
import { Approvals } from './approvals.tsx';
import { Audit } from './audit.tsx';
import { Feedback } from './feedback.tsx';
import { Overview } from './overview.tsx';
import { Permissions } from './permissions.tsx';
import { Servers } from './servers.tsx';
import { Sources } from './sources.tsx';

const VIEWS = [
  ['overview', ChartColumn, Overview],
  ['servers', Server, Servers],
  ['permissions', KeyRound, Permissions],
  ['audit', ScrollText, Audit],
  ['approvals', UserCheck, Approvals],
  ['sources', Database, Sources],
  ['feedback', MessageSquareText, Feedback],
] as const;

export function Console({ me, view }: { me: SignedIn; view?: string }): ReactNode {
  const { t } = useWords();
  const [current, , View] = VIEWS.find(([name]) => name === view) ?? VIEWS[0];
  const [title, summary] = t.console.views[current];
  const side = (
    <>
      <Link className="button" href="/">
        <ArrowLeft /> {t.console.back}
      </Link>
      <nav aria-label={t.console.title}>
        {me.person.isAdmin &&
          VIEWS.map(([name, Icon]) => (
            <Link
              key={name}
              className="nav-link"
              href={`/console/${name}`}
              aria-current={name === current && 'page'}
            >
              <Icon /> {t.console.views[name][0]}
            </Link>
          ))}
      </nav>
    </>
  );
  return (
    <Shell me={me} side={side}>
      <div className="scroller" key={current} tabIndex={0}>
        <div className="console">
          <div>
            <h1>{title}</h1>
            <p className="lead">{summary}</p>
          </div>
          {me.person.isAdmin ? <View /> : <Notice tone="warn">{t.console.adminsOnly}</Notice>}
        </div>
      </div>
    </Shell>
  );
}
