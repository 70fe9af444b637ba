import type { Reply } from '@kb/api';
import {
  decisionArguments,
  type ListedRecord,
  searchAudit,
  type Verdict,
  verifyAudit,
} from '@kb/api/audit';
import { type ReactNode, useState } from 'react';
import type { SWRResponse } from 'swr';
import { failureOf, useRoute } from '../client.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { AuditFilters, type Filter } from './audit-filters.tsx';
import { Reason, ResultBadge } from './result-badge.tsx';
import { Table } from './table.tsx';

type Page = Reply<typeof searchAudit>;

const PAGE = 50;

export function Audit(): ReactNode {
  const { console: t } = useWords().t;
  const [filter, setFilter] = useState<Filter>({});
  // Where each page that was turned past ended, so that there is a way back.
  const [ends, setEnds] = useState<number[]>([]);
  const page = useRoute(searchAudit, { query: { ...filter, before: ends.at(-1), limit: PAGE } });
  const chain = useRoute(verifyAudit, {});

  function search(typed: Filter): void {
    if (JSON.stringify(typed) === JSON.stringify(filter) && ends.length === 0) void page.mutate();
    setFilter(typed);
    setEnds([]);
    // A record that is not among the results may have been changed since the last check.
    if (!chain.isValidating) void chain.mutate();
  }

  return (
    <>
      <ChainState chain={chain} damaged={page.data?.records.findLast(({ damaged }) => damaged)} />
      <AuditFilters onSearch={search} />
      {failureOf(page.error).error === 'too_many_people' ? (
        <Notice tone="warn">{t.tooManyPeople}</Notice>
      ) : (
        <Loaded from={page}>
          {({ next_before, ...found }) => (
            <>
              <Records
                {...found}
                person={filter.person}
                edited={
                  chain.data?.ok === false && chain.data.problem === 'edited' && chain.data.seq
                }
              />
              <div className="buttons">
                {ends.length > 1 && <button onClick={() => setEnds([])}>{t.newest}</button>}
                {ends.length > 0 && (
                  <button onClick={() => setEnds(ends.slice(0, -1))}>{t.newer}</button>
                )}
                {next_before && (
                  <button onClick={() => setEnds([...ends, next_before])}>{t.older}</button>
                )}
              </div>
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

/** A check of the whole chain takes a while, and a damaged record that was seen does not wait for it. */
function ChainState({
  chain,
  damaged,
}: {
  chain: SWRResponse<Verdict, unknown>;
  damaged?: ListedRecord;
}): ReactNode {
  const {
    t: { console: t },
    format,
  } = useWords();
  const [seen, setSeen] = useState<number>();
  if (damaged && seen === undefined) setSeen(damaged.seq);

  const broken = (what: string): ReactNode => (
    <Notice tone="bad">
      <strong>{t.chainBroken}</strong> {what}
    </Notice>
  );
  if (chain.data?.ok === false) return broken(t.chainFaults[chain.data.problem](chain.data.seq));
  if (seen !== undefined) return broken(t.chainFaults.edited(seen));
  if (chain.isValidating) return <Notice>{t.checking}</Notice>;
  return (
    <Loaded from={chain}>
      {(verdict) =>
        verdict.ok && <Notice tone="good">{t.chainIntact(format.number(verdict.records))}</Notice>
      }
    </Loaded>
  );
}

interface RecordsProps extends Omit<Page, 'next_before'> {
  person?: string;
  /** The record at which the chain fails. If its hash was forged too, only that check can tell. */
  edited: number | false;
}

function Records({ records, people, matched, person = '', edited }: RecordsProps): ReactNode {
  const {
    t: { console: t },
    format,
  } = useWords();
  const [opened, setOpened] = useState<ListedRecord>();
  const nameOf = (user?: string): string | undefined => people.find(({ id }) => id === user)?.name;
  const isDamaged = ({ damaged, seq }: ListedRecord): boolean => damaged ?? seq === edited;

  return (
    <>
      {matched?.length ? (
        <p>{t.matched(matched.map(({ id, name }) => (name ? `${name} (${id})` : id)))}</p>
      ) : null}
      <Table
        label={t.views.audit[0] ?? ''}
        empty={matched?.length === 0 ? t.nobody(person) : t.noRecords}
        rows={records}
        columns={[
          [
            t.time,
            (record) => (
              <>
                <button className="link" onClick={() => setOpened(record)}>
                  {format.moment(record.time)}
                </button>
                {isDamaged(record) && (
                  <span className="damaged">
                    {' '}
                    <Badge tone="bad">{t.damaged}</Badge>
                  </span>
                )}
              </>
            ),
          ],
          [
            t.person,
            ({ actor, client }) => (
              <>
                {nameOf(actor?.user) ?? actor?.user ?? '–'}
                <small>
                  {[nameOf(actor?.user) && actor?.user, client].filter(Boolean).join(' · ')}
                </small>
              </>
            ),
            'wide',
          ],
          [
            t.tool,
            ({ tool, method, actor, arguments: args }) => {
              const asker =
                method === 'approval' && decisionArguments.safeParse(args).data?.requested_by;
              return (
                <>
                  {/* A name that the registry does not list is stored as a digest. */}
                  {tool?.startsWith('hmac:') ? t.unknownName : <code>{tool ?? method ?? '–'}</code>}
                  {asker && asker !== actor?.user && (
                    <small>{t.askedBy(nameOf(asker) ?? asker)}</small>
                  )}
                </>
              );
            },
            'wide',
          ],
          [
            t.result,
            ({ result, reason, count }) => (
              <>
                <ResultBadge result={result} count={count} />
                {reason && (
                  <small>
                    <Reason code={reason} />
                  </small>
                )}
              </>
            ),
            'wide',
          ],
          [
            t.latency,
            ({ method, latency_ms = null }) =>
              format.milliseconds(method === 'approval' ? null : latency_ms),
            'number',
          ],
        ]}
      />
      {opened && (
        <Dialog title={t.record(opened.seq)} place="right" onClose={() => setOpened(undefined)}>
          {isDamaged(opened) && <Notice tone="bad">{t.damagedNote}</Notice>}
          <pre className="source-text" tabIndex={0}>
            {JSON.stringify(opened, null, 2)}
          </pre>
        </Dialog>
      )}
    </>
  );
}
