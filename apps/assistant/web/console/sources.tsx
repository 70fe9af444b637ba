import { getSources, type SourceReport } from '@kb/api/sources';
import { ChevronRight, Database } from 'lucide-react';
import type { ReactNode } from 'react';
import { Frame } from '../cards/frame.tsx';
import { useRoute } from '../client.ts';
import { Facts } from '../parts/facts.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { SourceFiles } from './source-files.tsx';

export function Sources(): ReactNode {
  const { t } = useWords();
  return (
    <Loaded from={useRoute(getSources, {})}>
      {({ sources }) =>
        sources.length === 0 ? (
          <p className="card empty">{t.console.noSources}</p>
        ) : (
          sources.map((source) => <SourceCard key={source.name} {...source} />)
        )
      }
    </Loaded>
  );
}

function SourceCard({ name, error, pending, changed_at, ...report }: SourceReport): ReactNode {
  const {
    t: { console: t },
    format,
  } = useWords();
  const withheld = report.missing_count + report.unverified_count;
  const state = error ? (
    <Badge tone="bad">{t.syncFailed}</Badge>
  ) : withheld + report.kept_count > 0 ? (
    <Badge tone="warn">{t.needsAttention}</Badge>
  ) : pending > 0 ? (
    <Badge>{t.syncing(pending)}</Badge>
  ) : (
    <Badge tone="good">{t.inSync}</Badge>
  );
  const lists = [
    [t.withheld, withheld, report.withheld],
    [t.kept, report.kept_count, report.kept],
    [t.notFetched, report.failed.length, report.failed],
    [t.skipped, report.skipped_count, report.skipped],
    [t.warnings, report.warnings_count, report.warnings],
    [t.outdated, report.outdated_count, report.outdated],
  ] as const;
  return (
    <Frame icon={Database} title={name} aside={state}>
      {error && <Notice tone="bad">{error}</Notice>}
      {report.is_unconfigured && <Notice tone="warn">{t.notConfigured}</Notice>}
      {report.unverified_count > 0 && (
        <Notice tone="bad">{t.unverified(report.unverified_count)}</Notice>
      )}
      {report.missing_count > 0 && (
        <Notice tone="warn">
          {t.missing(report.missing_count)}{' '}
          <code>kb-assistant sources delete-missing "{name}"</code>
        </Notice>
      )}
      {report.kept_count > 0 && (
        <Notice tone="warn">
          {t.keptRestricted(report.kept_count)} <code>kb-assistant sources open "{name}"</code>
        </Notice>
      )}
      {report.outdated_count > 0 && (
        <Notice tone="warn">
          {t.sendAgain(report.outdated_count)}{' '}
          <code>kb-assistant ingest PATH --source "{name.replace(/^push:/, '')}"</code>
        </Notice>
      )}
      {report.rereading ? <p>{t.rereading(report.rereading)}</p> : null}
      <Facts
        of={[
          [t.documents, format.number(report.documents)],
          [t.lastChecked, format.moment(report.checked_at)],
          [
            t.lastChange,
            changed_at &&
              `${format.clock(changed_at)} · ${t.changes(report.added, report.changed, report.removed)}`,
          ],
        ]}
      />
      {lists
        .filter(([, count]) => count > 0)
        .map(([summary, count, problems]) => (
          <details key={summary(count)}>
            <summary>
              <ChevronRight className="chevron" /> {summary(count)}
            </summary>
            <ul className="rows">
              {problems.map(({ path, reason }: { path: string; reason?: string }) => (
                <li key={path}>
                  <div>
                    <code>{path}</code>
                    {reason && <small>{reason}</small>}
                  </div>
                </li>
              ))}
            </ul>
            {count > problems.length && <small>{t.andMore(count - problems.length)}</small>}
          </details>
        ))}
      <SourceFiles source={name} />
    </Frame>
  );
}
