import { auditEvent } from '@kb/auth-audit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  type AuditRecord,
  checkpointText,
  EXPORT_METHOD,
  extend,
  GENESIS,
  RETENTION_METHOD,
} from './chain.ts';
import { signerFrom } from './signing.ts';
import { verifyChain } from './verify.ts';

const [ours, theirs] = [signerFrom('our secret'), signerFrom('their secret')];
const event = (method = 'tools/call') =>
  auditEvent({ method, arguments: { query: '年假' }, result: 'ok', startedAt: 0 });

/** An export of commits of these sizes, as it is read back from a file. */
function exportOf(commits: number[]): AuditRecord[] {
  const records: AuditRecord[] = [];
  const batches = [
    ...commits.map((length) => Array.from({ length }, () => event())),
    [event(EXPORT_METHOD)],
  ];
  for (const batch of batches) records.push(...extend(records.at(-1) ?? GENESIS, batch, ours));
  return JSON.parse(JSON.stringify(records));
}
const verify = (records: unknown[]) => verifyChain(records, { keys: [ours.key], isExport: true });

const places = fc
  .tuple(
    fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5 }),
    fc.nat(),
    fc.nat(),
  )
  .map(([commits, one, other]) => {
    const records = exportOf(commits);
    return { records, at: one % records.length, to: other % records.length };
  });
const seeded = { seed: 9, numRuns: 100 };

it('passes what was written, and names the record in which any field was changed, added or dropped', () =>
  fc.assert(
    fc.asyncProperty(
      places,
      fc.nat(),
      fc.option(fc.jsonValue(), { nil: undefined }),
      async ({ records, at }, pick, value) => {
        expect(await verify(records)).toMatchObject({ ok: true, records: records.length });
        const fields = [...Object.keys(records[at]!), 'extra'];
        const edited = JSON.stringify({ ...records[at], [fields[pick % fields.length]!]: value });
        fc.pre(edited !== JSON.stringify(records[at]));
        const verdict = await verify((records as unknown[]).with(at, JSON.parse(edited)));
        expect(verdict).toMatchObject({ ok: false, problem: 'edited', seq: at + 1 });
      },
    ),
    seeded,
  ));

it('names the first of any run of records removed, at either end too', () =>
  fc.assert(
    fc.asyncProperty(places, async ({ records, at, to }) => {
      const first = Math.min(at, to);
      const verdict = await verify(records.toSpliced(first, Math.abs(at - to) + 1));
      expect(verdict).toMatchObject({ ok: false, problem: 'removed', seq: first + 1 });
    }),
    seeded,
  ));

it('catches any record moved or repeated', () =>
  fc.assert(
    fc.asyncProperty(places, async ({ records, at, to }) => {
      fc.pre(at !== to);
      const moved = records.toSpliced(at, 1).toSpliced(to, 0, records[at]!);
      expect(await verify(moved)).toMatchObject({ ok: false, problem: 'reordered' });
      expect((await verify(records.toSpliced(to, 0, records[at]!))).ok).toBe(false);
    }),
    seeded,
  ));

it('catches a chain rebuilt from any point by someone without the key', () =>
  fc.assert(
    fc.asyncProperty(places, async ({ records, at }) => {
      const rest = records.slice(at).map(({ method }) => ({ ...event(method), tool: 'forged' }));
      const forged = [...records.slice(0, at), ...extend(records[at - 1] ?? GENESIS, rest, theirs)];
      const lastGood = records.slice(0, at).findLast(({ seal }) => seal)?.seq ?? 0;
      expect(await verify(forged)).toMatchObject({
        ok: false,
        problem: 'edited',
        seq: lastGood + 1,
      });
    }),
    seeded,
  ));

it('shows with a checkpoint what the chain alone cannot: a cut at a seal, or a rewrite with the key', async () => {
  const records = exportOf([2, 2]);
  const statement = { seq: 4, hash: records[3]!.hash, time: '2026-03-01T00:00:00Z' };
  const checkpoint = { ...statement, seal: ours.seal(checkpointText(statement)) };
  const against = (chain: unknown[], kept = checkpoint) =>
    verifyChain(chain, { keys: [ours.key], checkpoints: [kept] });

  expect((await verifyChain(records.slice(0, 2))).ok).toBe(true);
  expect((await against(records)).ok).toBe(true);
  expect(await against(records.slice(0, 2))).toMatchObject({ problem: 'removed', seq: 3 });
  expect(await against(exportOf([1, 3]))).toMatchObject({ problem: 'edited', seq: 4 });
  expect((await against(records.slice(0, 2), { ...checkpoint, seq: 2 })).ok).toBe(false);
});

it('excuses what either replica removed, when the one that removed less said so last', async () => {
  const retention = (through: number) => ({ ...event(RETENTION_METHOD), arguments: { through } });
  const records = extend(GENESIS, [event(), event(), event(), retention(2), retention(1)], ours);

  expect(await verifyChain(records.slice(2))).toMatchObject({ ok: true, first: 3 });
  expect(await verifyChain(records.slice(3))).toMatchObject({ problem: 'removed', seq: 3 });
});
