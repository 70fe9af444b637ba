import { getSources, type SourceReport } from '@kb/api/sources';
import { ChevronRight, Database } from 'lucide-react';
import type { ReactNode } from 'react';
import { Frame } from '../cards/frame.tsx';
import { useRoute } from '../client.ts';
import { Facts } from '../parts/facts.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { Confirmation } from './confirmation.tsx';
import { SourceFiles } from './source-files.tsx';

interface Listed {
  path: string;
  note?: string;
}

export function Sources(): ReactNode {
  const { t } = useWords();
  const reports = useRoute(getSources, {});
  return (
    <Loaded from={reports}>
      {({ sources }) =>
        sources.length === 0 ? (
          <p className="card empty">{t.console.noSources}</p>
        ) : (
          sources.map((source) => (
            <SourceCard key={source.name} {...source} onChange={() => void reports.mutate()} />
          ))
        )
      }
    </Loaded>
  );
}

function SourceCard({
  name,
  error,
  pending,
  changed_at,
  onChange,
  ...report
}: SourceReport & { onChange: () => void }): ReactNode {
  const {
    t: { console: t },
    format,
  } = useWords();
  const withheld = report.missing_count + report.unverified_count;
  const state = error ? (
    <Badge tone="bad">{t.syncFailed}</Badge>
  ) : withheld + report.kept_count + report.problems_count > 0 ? (
    <Badge tone="warn">{t.needsAttention}</Badge>
  ) : pending > 0 ? (
    <Badge>{t.syncing(pending)}</Badge>
  ) : (
    <Badge tone="good">{t.inSync}</Badge>
  );
  const explained = (files: { path: string; reason?: string }[]): Listed[] =>
    files.map(({ path, reason }) => ({ path, note: reason && t.aboutFile(reason) }));
  const mistakes = report.problems.map(({ path, code, closest, reason, ...values }) => ({
    path,
    note: t.mistakes[code]?.(values).concat(closest ? t.didYouMean(closest) : '') ?? reason,
  }));
  const changes = (['added', 'changed', 'removed'] as const).flatMap((kind) =>
    report[`${kind}_paths`].map((path) => ({ path, note: t.changeKinds[kind] })),
  );
  const lists: [summary: (count: number) => string, count: number, files: Listed[]][] = [
    [t.mistakeCount, report.problems_count, mistakes],
    [
      t.withheld,
      withheld,
      report.withheld.map(({ path, state: why }) => ({ path, note: t.withheldStates[why] })),
    ],
    [t.kept, report.kept_count, explained(report.kept)],
    [t.notFetched, report.failed.length, explained(report.failed)],
    [t.skipped, report.skipped_count, explained(report.skipped)],
    [t.warnings, report.warnings_count, explained(report.warnings)],
    [t.outdated, report.outdated_count, report.outdated],
    [t.lastChanged, report.added + report.changed + report.removed, changes],
  ];
  return (
    <Frame icon={Database} title={name} aside={state}>
      {error && <Notice tone="bad">{t.aboutFile(error)}</Notice>}
      {report.is_unconfigured && <Notice tone="warn">{t.notConfigured}</Notice>}
      {report.unverified_count > 0 && (
        <Notice tone="bad">{t.unverified(report.unverified_count)}</Notice>
      )}
      {report.missing_count > 0 && (
        <Notice tone="warn">
          {t.missing(report.missing_count)}{' '}
          <Confirmation source={name} confirm="deletion" onDone={onChange} />
        </Notice>
      )}
      {report.kept_count > 0 && (
        <Notice tone="warn">
          {t.keptRestricted(report.kept_count)}{' '}
          <Confirmation source={name} confirm="opening" onDone={onChange} />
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
        .filter(([, , files]) => files.length > 0)
        .map(([summary, count, files]) => (
          <details key={summary(count)}>
            <summary>
              <ChevronRight className="chevron" /> {summary(count)}
            </summary>
            <ul className="rows">
              {files.map(({ path, note }, at) => (
                <li key={at}>
                  <div>
                    <code>{path}</code>
                    {note && <small>{note}</small>}
                  </div>
                </li>
              ))}
            </ul>
            {count > files.length && <small>{t.andMore(count - files.length)}</small>}
          </details>
        ))}
      <SourceFiles source={name} />
    </Frame>
  );
}
