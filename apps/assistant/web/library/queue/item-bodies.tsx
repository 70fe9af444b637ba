import type { DisagreementItem, QuestionItem, RatingItem, ReviewItem } from '@kb/api/queue';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Badge, Notice } from '../../parts/notice.tsx';
import { addressOf } from '../../passages/address.ts';
import { useWords } from '../../preferences.tsx';
import { QuotedPassage, SourceButton } from './sources.tsx';
import { useQueueWords } from './words.ts';

const TONES = {
  unchecked: 'plain',
  unanswered: 'warn',
  doubtful: 'warn',
  answered: 'good',
} as const;

export function QuestionBody({ item }: { item: QuestionItem }): ReactNode {
  const [say, { format }] = [useQueueWords().question, useWords()];
  const { questions, people, last_asked, is_reopened } = item;
  return (
    <>
      <div>
        <div className="card-title">
          <h2>{questions[0]?.text}</h2>
          {is_reopened && <Badge tone="bad">{say.reopened}</Badge>}
        </div>
        <small>{people > 0 ? say.asked(people, format.day(last_asked)) : say.written}</small>
      </div>
      <ul className="stacked">
        {questions.map(({ text, status, document }) => (
          <li key={text} className="asked">
            {questions.length > 1 && <span>{text}</span>}
            <Badge tone={TONES[status]}>{say.status[status]}</Badge>
            {document && <SourceButton target={document} />}
          </li>
        ))}
      </ul>
    </>
  );
}

export function RatingBody({ item }: { item: RatingItem }): ReactNode {
  const [say, { format }] = [useQueueWords().rating, useWords()];
  const { document, week, comment, form, passages } = item;
  return (
    <>
      <div>
        <h2>{document.title}</h2>
        <small>{say.week(format.day(week))}</small>
      </div>
      {comment ? <p className="comment">{comment}</p> : <small>{say.noComment}</small>}
      <small>{form ? say.forms[form] : say.noPassages}</small>
      {passages.map((passage, at) => (
        <QuotedPassage key={at} passage={passage} />
      ))}
      {passages.length === 0 && <SourceButton target={document} />}
    </>
  );
}

export function ReviewBody({ item }: { item: ReviewItem }): ReactNode {
  const [say, { t, format }] = [useQueueWords().review, useWords()];
  const { document, source, due, problems } = item;
  return (
    <>
      <div>
        <h2>{document.title ?? document.path}</h2>
        <small>
          {source === 'library' ? document.path : t.library.outside.place(source, document.path)}
        </small>
      </div>
      {problems.map((problem, at) => (
        <Notice key={at} tone="warn">
          {t.library.problem(problem)}
        </Notice>
      ))}
      {due && <Notice>{say.due(format.day(due))}</Notice>}
    </>
  );
}

/** Leads to where a document is edited, if that is known. */
export function EditLink({ item: { library_id, url } }: { item: ReviewItem }): ReactNode {
  const { edit } = useQueueWords().review;
  if (library_id)
    return (
      <Link className="button" href={`/library/documents/${library_id}`}>
        {edit}
      </Link>
    );
  return (
    addressOf(url) && (
      <a className="button" href={url} target="_blank" rel="noreferrer">
        {edit}
      </a>
    )
  );
}

export function DisagreementBody({ item }: { item: DisagreementItem }): ReactNode {
  const [say, { format }] = [useQueueWords(), useWords()];
  return (
    <>
      <h2>{item.passages.map(({ title }) => title).join(' ≠ ')}</h2>
      {item.passages.map((passage) => (
        <QuotedPassage
          key={passage.source_id}
          passage={passage}
          note={say.updated(format.day(passage.updated_at))}
        />
      ))}
    </>
  );
}
