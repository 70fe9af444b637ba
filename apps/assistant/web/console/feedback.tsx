import { getGaps } from '@kb/api/gaps';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import type { QualityReport } from '../../src/api.ts';
import { useRoute } from '../client.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Badge } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { Table } from './table.tsx';

export function Feedback(): ReactNode {
  const {
    t: { console: t, feedback: ratings },
    format,
  } = useWords();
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
      <Loaded from={useSWR<QualityReport, unknown>('/app/console/quality')}>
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
    </>
  );
}
