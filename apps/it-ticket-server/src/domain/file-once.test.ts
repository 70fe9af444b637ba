import { openDatabase } from '@kb/runtime/database';
import { scratchFolder } from '@kb/testkit';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { builtInTickets } from '../adapters/built-in.ts';
import { migrations, type Tables } from '../database.ts';
import type { Desk } from './desk.ts';
import { fileOnce } from './file-once.ts';
import { createLedger } from './ledger.ts';

const person = { id: 'engineer' };
const draft = { title: 'Help', description: 'Please.', priority: 'P2' } as const;
const signal = new AbortController().signal;

afterEach(() => void vi.useRealTimers());

it.each([
  { died: 'after', enforcesKeys: true, status: 'duplicate', tickets: 1 },
  { died: 'after', enforcesKeys: false, status: 'duplicate', tickets: 1 },
  { died: 'before', enforcesKeys: true, status: 'created', tickets: 1 },
  { died: 'before', enforcesKeys: false, status: 'unknown', tickets: 0 },
])(
  'answers $status when the holder of a claim died $died the commit (enforcesKeys: $enforcesKeys)',
  async ({ died, enforcesKeys, status, tickets }) => {
    const owner = {
      name: 'tickets',
      config: { KB_DATA_DIR: scratchFolder() },
      onStop: onTestFinished,
    };
    const db = await openDatabase<Tables>(owner as never, migrations);
    const system = { ...builtInTickets(db), enforcesKeys };
    const ledger = createLedger(db, 'built-in');
    const { entry } = await ledger.claim(person, draft);
    if (died === 'after') await system.create(person, draft, entry.request_key, signal);
    vi.setSystemTime(Date.parse(entry.busy_until) + 1);

    expect(await fileOnce({ system, ledger } as Desk, { person, draft, signal })).toMatchObject({
      status,
    });
    expect(await system.list(person, new Date(0), signal)).toHaveLength(tickets);
  },
);
