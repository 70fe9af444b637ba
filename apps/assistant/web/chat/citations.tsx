import type { Citation } from '@kb/agent/reply';
import { BadgeCheck, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';

interface Props {
  citations: Citation[];
  onOpen: (citation: Citation) => void;
}

export function Citations({ citations, onOpen }: Props): ReactNode {
  const { t, format } = useWords();
  const place = (citation?: Citation): string =>
    JSON.stringify([citation?.source_id, citation?.section, citation?.verified]);
  if (citations.length === 0) return null;

  return (
    <ol className="citations">
      {citations.map((citation, index) => {
        const { quote, title, section, updated_at, verified, stale, superseded } = citation;
        // Quotes from one section share a card, which names the source once, under the last.
        const isContinued = place(citations[index + 1]) === place(citation);
        const first = citations.find((other) => place(other) === place(citation)) ?? citation;
        return (
          <li
            key={index}
            data-continued={isContinued}
            data-doubtful={!verified || superseded === true}
          >
            <button
              className={`marker ${verified ? '' : 'bad'}`}
              aria-label={t.citation.open(index + 1)}
              disabled={!title}
              onClick={() => onOpen(citation)}
            >
              {index + 1}
            </button>
            <blockquote>{quote}</blockquote>
            {!isContinued && (
              <div className="origin">
                {title ? (
                  <button className="link" onClick={() => onOpen(first)}>
                    <FileText /> {[title, section].filter(Boolean).join(' › ')}
                  </button>
                ) : (
                  <small>{t.citation.unknown}</small>
                )}
                {updated_at && <small>{format.day(updated_at)}</small>}
                <span className="badges">
                  {superseded ? (
                    <Badge tone="warn">{t.citation.superseded}</Badge>
                  ) : (
                    stale && <Badge tone="warn">{t.citation.stale}</Badge>
                  )}
                  {verified ? (
                    <Badge tone="good">
                      <BadgeCheck /> {t.citation.verified}
                    </Badge>
                  ) : (
                    <Badge tone="bad">{t.citation.unverified}</Badge>
                  )}
                </span>
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
