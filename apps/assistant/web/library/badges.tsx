import type { DocumentSummary, Problem } from '@kb/api/library';
import type { ReactNode } from 'react';
import { Badge, Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';

interface Dates {
  effective?: string;
  expires?: string;
  review?: string;
}

/** Where a published document stands today. */
export function DateBadges({
  dates: { effective, expires, review },
  today,
  isSuperseded,
}: {
  dates: Dates;
  today: string;
  isSuperseded?: boolean;
}): ReactNode {
  const { t, format } = useWords();
  const say = t.library.state;
  if (expires && expires < today) return <Badge>{say.expired}</Badge>;
  if (isSuperseded) return <Badge>{say.superseded}</Badge>;
  return (
    <>
      <Badge tone="good">
        {effective && effective > today ? say.starts(format.day(effective)) : say.published}
      </Badge>
      {review && review <= today && <Badge tone="warn">{say.reviewDue}</Badge>}
    </>
  );
}

export function DocumentBadges({
  document: { published, latest, has_draft, problems, is_superseded: isSuperseded },
  today,
}: {
  document: DocumentSummary;
  today: string;
}): ReactNode {
  const say = useWords().t.library.state;
  return (
    <span className="badges">
      {published && <DateBadges dates={published.settings} {...{ today, isSuperseded }} />}
      {!published && !has_draft && <Badge>{say.withdrawn}</Badge>}
      {has_draft && <Badge tone="warn">{published ? say.newDraft : say.draft}</Badge>}
      {latest.state === 'scanning' && <Badge>{say.scanning}</Badge>}
      {(problems.length > 0 || latest.unread) && <Badge tone="bad">{say.problems}</Badge>}
    </span>
  );
}

export function Problems({ problems }: { problems: Problem[] }): ReactNode {
  const { t } = useWords();
  if (problems.length === 0) return null;
  return (
    <Notice tone="warn">
      {problems.map((problem, at) => (
        <p key={at}>{t.library.problem(problem)}</p>
      ))}
    </Notice>
  );
}
