import { rmSync, writeFileSync } from 'node:fs';
import { scratchFolder, startTestServer } from '@kb/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { hrServer } from '../../server.ts';
import { describeHrContract, exportOfStaff, staff } from '../../testing/hr-contract.ts';
import { byEmployee } from './by-employee.ts';

describeHrContract('The export', () => ({ HR_EXPORT_DIR: scratchFolder(exportOfStaff()) }));

const patiently = { timeout: 30_000 };
const HEADER = 'employee_number,month,currency,gross,deductions,net\n';

async function start(files: Record<string, string>) {
  const folder = scratchFolder(files);
  const server = await startTestServer(hrServer, { HR_EXPORT_DIR: folder });
  onTestFinished(server.stop);
  return {
    folder,
    server,
    call: async (tool: string) => (await server.call(tool, {}, staff[0].caller)).data,
    isRefused: async () =>
      (await (await fetch(`${server.origin}/health`)).json()).export.latest_refused,
  };
}

it('keeps good data through a bad file and a missing one, and then takes a good one', async () => {
  const { folder, server, call, isRefused } = await start(exportOfStaff());
  const net = async () => (await call('get_my_payslip_summary')).net;

  writeFileSync(
    `${folder}/payslips.csv`,
    `${HEADER}E7310001,2026-12,CNY,9,1,8\nE7310002,2026-12,CNY,9,1,n/a`,
  );
  await expect.poll(isRefused, patiently).toBe(true);
  expect(server.logs.join()).toContain('payslips.csv, row 3: net is not a number');
  expect(await net()).toBe(619_999.15);

  rmSync(`${folder}/payslips.csv`);
  await expect.poll(() => server.logs.join(), patiently).toContain('has no file');
  expect(await net()).toBe(619_999.15);

  writeFileSync(`${folder}/Payslips 2026-12.csv`, `${HEADER}E7310001,2026-12,CNY,9,1,8`);
  await expect.poll(net, patiently).toBe(8);
  expect(await isRefused()).toBe(false);
});

it("takes the latest of several months' leave files, and needs no payslips", async () => {
  const file = (used: number, day: string) =>
    `employee_number,kind,entitled,used,as_of\nE7310001,annual,15,${used},${day}`;
  const { call } = await start({
    'leave-nov.csv': file(2, '2026-11-01'),
    'leave-dec.csv': file(3, '2026-12-01'),
    '~$leave-dec.xlsx': 'a lock file',
  });

  expect(await call('get_my_leave_balance')).toMatchObject({
    as_of: '2026-12-01',
    balances: [{ remaining: 12 }],
  });
});

it.each([
  [{}, 'has no file with "leave" in its name'],
  [{ 'payslips.csv': `${HEADER}E1,2026-12,CNY,9,,8` }, 'payslips.csv, row 2: deductions is blank'],
  [
    { ...exportOfStaff(), 'export.yaml': 'leave: { defaults: { employee_number: E1 } }' },
    'cannot hold employee_number',
  ],
])('does not start with nothing good to serve (%#)', async (files, reason) => {
  await expect(start(files)).rejects.toThrow(reason);
});

it.each([
  ['00123', ['00123', '123'], '00123'],
  ['00123', ['123', '4567'], '123'],
  ['123', ['00123', '04567'], '00123'],
  ['0123', ['123', '0456'], undefined],
  ['123', ['0123', '00456'], undefined],
  ['E0123', ['E123'], undefined],
  ['000', ['123'], undefined],
  [undefined, [''], undefined],
])('looks for %s among %j and finds %s', (wanted, numbers, found) => {
  const of = byEmployee(numbers.map((employeeNumber) => ({ employeeNumber })));

  expect(of(wanted)[0]?.employeeNumber).toBe(found);
});
