import { describeServerContract, postRpc, startTestServer, toolCallRequest } from '@kb/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { hrServer } from './server.ts';

const env = { HR_EXPORT_DIR: 'sample/hr' };
const caller = { employeeNumber: 'E0100231' };

describeServerContract(hrServer, { env, sample: { tool: 'get_my_leave_balance', caller } });

async function start() {
  const server = await startTestServer(hrServer, env);
  onTestFinished(server.stop);
  return server;
}

it.each([
  ["a person's token through the gateway", {}, 200],
  ["a machine's token", { kind: 'machine' }, 403],
  ["a machine's token for another audience", { kind: 'machine', audience: 'kb-server' }, 403],
  ['a token that no gateway exchanged', { actor: undefined }, 401],
  ['a token that another service exchanged', { actor: 'kb-server' }, 401],
  ["another server's token", { audience: 'kb-server' }, 401],
] as const)('answers %s with %j: %d', async (_, token, status) => {
  const server = await start();
  const request = toolCallRequest('get_my_leave_balance');

  expect(
    (await postRpc(server.url, await server.token({ ...caller, ...token }), request)).status,
  ).toBe(status);
});

it('refuses stdio outside the demo', async () => {
  const stdio = { ...env, MCP_TRANSPORT: 'stdio', KB_TOKEN: 'any' };

  await expect(startTestServer(hrServer, stdio)).rejects.toThrow('in the demo only');
});

it('has no parameter that could name a person', () => {
  expect(hrServer.tools.flatMap(({ input }) => Object.keys(input.shape))).toEqual(['month']);
});

it('masks every personal number before it leaves', async () => {
  const { data, text } = await (await start()).call('get_my_payslip_summary', {}, caller);

  expect(data).toMatchObject({
    employee_number: 'E010****',
    bank_card: '************4821',
    phone: '**********1203',
    national_id: '******************',
  });
  expect(text).toContain('23,309.00 CNY, paid to the card ending 4821');
});
