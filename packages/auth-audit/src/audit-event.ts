import { z } from 'zod';
import type { Caller } from './caller.ts';
import { maskText } from './mask.ts';

export const auditResults = [
  'ok',
  /** The tool ran and reported a failure, or broke. */
  'error',
  'invalid',
  'unauthenticated',
  'denied',
  'rate_limited',
  'approval_required',
  'unavailable',
  /** A write about to be sent. Its outcome follows under the same trace id. */
  'intent',
] as const;

export type AuditResult = (typeof auditResults)[number];

const ids = z.array(z.string().max(200)).max(200).default([]);
export const touchedSchema = z.object({ documents: ids, tickets: ids });
export type Touched = z.input<typeof touchedSchema>;

/** One call, as the gateway stores it and as a server logs it. It never holds a result. */
export interface AuditEvent {
  time: string;
  /** Null when no valid token came with the call. */
  actor: { user: string; department: string | null; sign_in: string } | null;
  client: string | null;
  conversation: string | null;
  server: string | null;
  method: string;
  /** The tool's or prompt's name, or the resource's URI. */
  tool: string | null;
  arguments: unknown;
  documents: string[];
  tickets: string[];
  approver: string | null;
  approval_id: string | null;
  result: AuditResult;
  /** A stable code for any result but `ok`, such as `missing_scope`. */
  reason: string | null;
  latency_ms: number;
  trace_id: string | null;
  /** How many like refusals this record stands for, when more than one. */
  count?: number;
  /** Set when a write was sent on, as opposed to previewed or refused. */
  write?: true;
  /** Which side of a canary release the call was sent to, while one runs. */
  release?: 'stable' | 'canary';
  /** The result's own checks, such as quotes verified, by which a canary is judged. */
  checks?: { passed: number; total: number };
}

export interface CallFacts extends Pick<AuditEvent, 'count' | 'write' | 'release' | 'checks'> {
  caller?: Caller;
  conversation?: string;
  server?: string;
  method: string;
  name?: string;
  arguments?: Record<string, unknown>;
  /** Record that arguments were given, and nothing of them. */
  sensitive?: boolean;
  touched?: Touched;
  approval?: { id: string; approver?: string };
  result: AuditResult;
  reason?: string;
  /** From `performance.now()`. */
  startedAt: number;
  traceId?: string;
}

/** Every audit event is made here, so that no call's arguments are stored unmasked. */
export function auditEvent(facts: CallFacts): AuditEvent {
  const { caller } = facts;
  return {
    time: new Date().toISOString(),
    actor: caller
      ? { user: caller.id, department: caller.department ?? null, sign_in: caller.signIn }
      : null,
    client: caller?.clientId ?? null,
    conversation: facts.conversation === undefined ? null : clip(facts.conversation, 128),
    server: facts.server ?? null,
    method: clip(facts.method, 64),
    tool: facts.name === undefined ? null : clip(facts.name, 200),
    arguments: maskArguments(facts.arguments ?? {}, facts.sensitive ?? false),
    documents: facts.touched?.documents ?? [],
    tickets: facts.touched?.tickets ?? [],
    approver: facts.approval?.approver ?? null,
    approval_id: facts.approval?.id ?? null,
    result: facts.result,
    reason: facts.reason === undefined ? null : clip(facts.reason, 64),
    latency_ms: Math.round((performance.now() - facts.startedAt) * 10) / 10,
    trace_id: facts.traceId ?? null,
    count: facts.count,
    write: facts.write,
    release: facts.release,
    checks: facts.checks,
  };
}

const SECRET_NAME = /pass(word|wd)|secret|token|api_?key|authorization|credential/i;
const MAX_TEXT = 500;
const MAX_ARGUMENTS = 8000;

function maskArguments(args: Record<string, unknown>, sensitive: boolean): unknown {
  if (sensitive) {
    const names = Object.keys(args).slice(0, 20);
    return Object.fromEntries(
      names.map((name) => [clip(maskText(name.slice(0, MAX_TEXT)), 64), '***']),
    );
  }
  const masked = maskValue(args);
  const json = JSON.stringify(masked);
  return json.length > MAX_ARGUMENTS ? { truncated: clip(json, MAX_ARGUMENTS) } : masked;
}

function maskValue(value: unknown): unknown {
  if (typeof value === 'string') return clip(maskText(value.slice(0, MAX_TEXT * 2)), MAX_TEXT);
  // A card number is no safer for being sent unquoted, or as a name.
  if (typeof value === 'number' && Math.abs(value) >= 1e7) return maskText(String(value));
  if (Array.isArray(value)) return value.map(maskValue);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      maskValue(name),
      SECRET_NAME.test(name) ? '***' : maskValue(item),
    ]),
  );
}

function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
