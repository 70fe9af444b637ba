import type { Language } from '@kb/agent/reply';
import type { ReactNode } from 'react';
import { Loaded } from '../parts/loaded.tsx';
import { useWords } from '../preferences.tsx';
import { Table } from './table.tsx';
import { useReport } from './use-report.ts';

interface Approval {
  id: string;
  person: string;
  person_name: string | null;
  client_id: string;
  tool: string;
  title: string;
  display?: { title?: Record<Language, string> };
  approver_group: string | null;
  created_at: string;
  expires_at: string;
}

export function Approvals(): ReactNode {
  const {
    t: { console: t },
    format,
    language,
  } = useWords();
  return (
    <Loaded from={useReport<{ approvals: Approval[] }>('identity/approvals')}>
      {({ approvals }) => (
        <Table
          label={t.views.approvals[0] ?? ''}
          empty={t.noApprovals}
          rows={approvals.map((one) => ({
            ...one,
            title: one.display?.title?.[language] ?? (one.title || one.tool),
          }))}
          columns={[
            [
              t.request,
              ({ id, title, tool, approver_group }) => (
                <>
                  {approver_group ? <a href={`/approvals/${id}`}>{title}</a> : title}
                  <small>{tool}</small>
                </>
              ),
              'prose',
            ],
            [
              t.person,
              ({ person, person_name, client_id }) => (
                <>
                  {person_name ?? person}
                  <small>{client_id}</small>
                </>
              ),
            ],
            [t.approver, ({ approver_group }) => approver_group ?? t.themself],
            [t.asked, ({ created_at }) => format.clock(created_at)],
            [t.expires, ({ expires_at }) => format.clock(expires_at)],
          ]}
        />
      )}
    </Loaded>
  );
}
