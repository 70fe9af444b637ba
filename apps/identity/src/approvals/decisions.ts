import type { Display } from '@kb/registry/display';
import { Refusal } from '@kb/runtime';
import type { Account } from '../accounts/account.ts';
import { isoTime, now } from '../clock.ts';
import type { ApprovalRow, Database } from '../database.ts';
import type { Parts } from '../parts.ts';
import { ERASED } from './limits.ts';
import { queueDecision } from './outbox.ts';
import { expiryFor } from './requests.ts';

type Shown = 'id' | 'person' | 'person_name' | 'client_id' | 'server' | 'tool' | 'title';

/** What an administrator may see. The arguments are for the person and their approvers only. */
export interface ApprovalSummary extends Pick<
  ApprovalRow,
  Shown | 'approver_group' | 'decided_by'
> {
  display?: Display;
  status: ApprovalRow['status'] | 'expired';
  created_at: string;
  expires_at: string;
}

export interface Approval extends ApprovalSummary {
  /** They may be a ticket's words, so they go once the request is used, declined or lapsed. */
  arguments: Record<string, unknown>;
  arguments_erased: boolean;
  can_approve: boolean;
}

const MAX_LISTED = 500;

/** A second person is never the one who asked, whatever groups that one is in. */
function mayApprove(
  { id, kind, groups }: Account,
  { person, approver_group }: ApprovalSummary,
): boolean {
  if (kind !== 'person') return false;
  return approver_group === null ? id === person : id !== person && groups.includes(approver_group);
}

function summaryOf(row: ApprovalRow): ApprovalSummary {
  const { operation_key: _key, sealed_arguments: _sealed, display, ...shown } = row;
  const lapsed = row.expires_at <= now() && row.status === 'pending';
  return {
    ...shown,
    display: display ? (JSON.parse(display) as Display) : undefined,
    status: lapsed ? 'expired' : row.status,
    created_at: isoTime(row.created_at),
    expires_at: isoTime(row.expires_at),
  };
}

/** To anyone but the person and their approvers, a request looks like one that does not exist. */
export async function showApproval(
  { db, vault }: Parts,
  id: string,
  viewer: Account,
): Promise<Approval> {
  const row = await db.selectFrom('approvals').selectAll().where('id', '=', id).executeTakeFirst();
  const can_approve = row !== undefined && mayApprove(viewer, summaryOf(row));
  if (!row || !(can_approve || row.person === viewer.id)) {
    throw new Refusal(
      404,
      'no_such_approval',
      `${viewer.id} has no approval request with this id.`,
    );
  }
  const arguments_erased = row.sealed_arguments === ERASED || row.expires_at <= now();
  const args: Approval['arguments'] = arguments_erased
    ? {}
    : await vault.open(row.sealed_arguments);
  return { ...summaryOf(row), arguments: args, arguments_erased, can_approve };
}

/** The first decision stands. Repeating it, as a double click does, is no error. */
export async function decide(
  parts: Parts,
  id: string,
  viewer: Account,
  status: 'approved' | 'declined',
): Promise<Approval> {
  const { config, db, log } = parts;
  const shown = await showApproval(parts, id, viewer);
  const { can_approve, approver_group, person, client_id, server, tool } = shown;
  if (status === 'approved' && !can_approve) {
    const message = `Someone else in the group ${approver_group} must approve this.`;
    throw new Refusal(403, 'needs_second_person', message);
  }
  const isFirst = await db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('approvals')
      .set({ status, decided_by: viewer.id, expires_at: expiryFor(config, approver_group) })
      .$if(status === 'declined', (query) => query.set({ sealed_arguments: ERASED }))
      .where('id', '=', id)
      .where('status', '=', 'pending')
      .where('expires_at', '>', now())
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;
    const write = { requested_by: person, client: client_id, server, tool };
    await queueDecision(transaction, viewer, { id, result: status, approval_id: id, ...write });
    return true;
  });
  if (isFirst) log.info({ approval: id, person, tool, by: viewer.id }, status);
  // The answer still says what was decided on, though the stored copy may be gone by now.
  return { ...(await showApproval(parts, id, viewer)), arguments: shown.arguments };
}

/** Newest first: all of them, or those that `approver` can approve. */
export async function listPending(db: Database, approver?: Account): Promise<ApprovalSummary[]> {
  let query = db
    .selectFrom('approvals')
    .selectAll()
    .where('status', '=', 'pending')
    .where('expires_at', '>', now());
  if (approver) {
    query = query.where((eb) =>
      eb.or([
        eb('person', '=', approver.id),
        ...approver.groups.map((group) => eb('approver_group', '=', group)),
      ]),
    );
  }
  const rows = await query.orderBy('created_at', 'desc').limit(MAX_LISTED).execute();
  return rows.map(summaryOf).filter((summary) => !approver || mayApprove(approver, summary));
}
