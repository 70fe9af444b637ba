import { getGaps } from '@kb/api/gaps';
import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import type { QualityReport, Rating } from '../../src/api.ts';
import { useRoute } from '../client.ts';
import { Pager } from '../library/queue/pager.tsx';
import { Segments } from '../library/queue/segments.tsx';
import { useQueueWords } from '../library/queue/words.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Badge } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { Table } from './table.tsx';

export function Feedback(): ReactNode {
  const {
    t: { console: t, feedback: ratings },
    format,
  } = useWords();
  const { ratingFilter } = useQueueWords();
  const [view, setView] = useState<{ rating: Rating | 'all'; page: number }>({
    rating: 'all',
    page: 1,
  });
  const filter = view.rating === 'all' ? '' : `&rating=${view.rating}`;
  const report = useSWR<QualityReport, unknown>(`/app/console/quality?page=${view.page}${filter}`, {
    keepPreviousData: true,
  });
  return (
    <>
      <h2>{t.gaps}</h2>
      <p className="lead">{t.gapsNote}</p>
      <Loaded from={useRoute(getGaps, {})}>
        {({ gaps }) => (
          <Table
            label={t.gaps}
            empty={t.noGaps}
            rows={gaps}
            columns={[
              [
                t.question,
                ({ question, also_asked_as }) => (
                  <>
                    {question}
                    <small>{also_asked_as.join(' · ')}</small>
                  </>
                ),
                'prose',
              ],
              [t.people, ({ people }) => format.number(people), 'number'],
              [t.lastAsked, ({ last_asked }) => format.day(last_asked), 'number'],
            ]}
          />
        )}
      </Loaded>
      <h2>{t.feedback}</h2>
      <p className="lead">{t.feedbackNote}</p>
      <Segments
        label={ratingFilter.label}
        choices={[
          ['all', ratingFilter.all],
          ['down', ratings.down],
          ['up', ratings.up],
        ]}
        chosen={view.rating}
        onChoose={(rating) => setView({ rating, page: 1 })}
      />
      <Loaded from={report}>
        {({ feedback }) => (
          <Table
            label={t.feedback}
            empty={t.noFeedback}
            rows={feedback}
            columns={[
              [
                t.document,
                ({ document }) => (
                  <>
                    {document?.title ?? document?.source_id ?? '–'}
                    <small>{document?.path}</small>
                  </>
                ),
                'prose',
              ],
              [
                t.rating,
                ({ rating }) => (
                  <Badge tone={rating === 'up' ? 'good' : 'bad'}>{ratings[rating]}</Badge>
                ),
              ],
              [t.comment, ({ comment }) => comment, 'prose'],
              [t.week, ({ week }) => format.day(week), 'number'],
            ]}
          />
        )}
      </Loaded>
      <Pager
        page={report.data?.page ?? 1}
        pages={report.data?.pages ?? 1}
        onTurn={(page) => setView({ ...view, page })}
      />
    </>
  );
}
