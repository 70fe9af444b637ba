import { auditEvent } from '@kb/auth-audit';
import { expect, it } from 'vitest';
import { EXPORT_METHOD, extend, GENESIS, RECORD_FORMAT } from './chain.ts';
import { sealPart, verifyExport } from './part.ts';
import { signerFrom } from './signing.ts';

const [ours, theirs] = [signerFrom('our secret'), signerFrom('their secret')];
const event = (method: string) => ({
  ...auditEvent({ method, result: 'ok', startedAt: 0 }),
  format: RECORD_FORMAT,
});
const whole = extend(GENESIS, [...Array(9).fill(event('tools/call')), event(EXPORT_METHOD)], ours);
const matching = whole.filter(({ seq }) => [2, 6, 8].includes(seq));
const origin = { export: 10, filter: { person: '林伟' } };

async function partOf(records: object[], signer = ours) {
  const lines: object[] = [];
  const source = ReadableStream.from(records);
  for await (const line of sealPart(source, origin, signer)) lines.push(line);
  return lines;
}
const verify = (lines: unknown[]) =>
  verifyExport(() => JSON.parse(JSON.stringify(lines)), { keys: [ours.key] });

it('passes a filtered export as a part, with one line for each record', async () => {
  const lines = await partOf(matching);
  expect(lines).toMatchObject(JSON.parse(JSON.stringify(matching)));
  expect(await verify(lines)).toMatchObject({ ok: true, records: 3, first: 2, part: origin });
  expect(await verify(whole)).toEqual(expect.not.objectContaining({ part: expect.anything() }));
});

it('fails a part that was changed after it was exported', async () => {
  const [first, second, last] = await partOf(matching);
  const [forged] = extend(whole[4]!, [event('prompts/get'), event('tools/call')], theirs);
  const changes: [unknown[], RegExp][] = [
    [[first, last], /had 3 records, and now has 2/],
    [[first, whole[3], second, last], /had 3 records, and now has 4/],
    [[second, first, last], /Record 2 is out of order/],
    [[first, { ...second, result: 'denied' }, last], /Record 6 was edited/],
    [[first, forged, last], /a record was changed/],
    [[first, 'rubbish', last], /a line is no record/],
    [[first, second], /only a part of the log, and nothing vouches for it/],
    [await partOf(matching, theirs), /no trusted key/],
    [await partOf([{ seq: 4, damaged: true }]), /Record 4 .* damaged in the log/],
  ];
  for (const [lines, message] of changes)
    expect(await verify(lines)).toMatchObject({
      ok: false,
      message: expect.stringMatching(message),
    });
});

it('never takes a whole export with records removed for a part', async () => {
  const gapped = whole.toSpliced(6, 1);
  const { part } = (await partOf(matching)).at(-1) as { part: object };
  expect(await verify(gapped)).toMatchObject({ ok: false, message: 'Record 7 was removed.' });
  expect(await verify(gapped.slice(0, -1))).toMatchObject({ ok: false, seq: 7 });
  expect(await verify([...gapped.slice(0, -1), { ...whole[9], part }])).toMatchObject({
    ok: false,
  });
});
