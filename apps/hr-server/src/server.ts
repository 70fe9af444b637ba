import type { CheckContext } from '@kb/runtime';
import { checkAtStart, defineServer } from '@kb/server-kit';
import manifest from '../package.json' with { type: 'json' };
import { openExport } from './adapters/export/export.ts';
import { frappeHr } from './adapters/frappe.ts';
import type { HrSystem } from './domain/hr-system.ts';
import { settings } from './settings.ts';
import { getMyLeaveBalance } from './tools/get-my-leave-balance.ts';
import { getMyPayslipSummary } from './tools/get-my-payslip-summary.ts';

/** To connect another HR system, add its settings and one entry here. */
async function connect(context: CheckContext<typeof settings>): Promise<HrSystem> {
  return { export: openExport, frappe: frappeHr }[context.config.HR_SYSTEM](context);
}

export const hrServer = defineServer({
  name: 'hr-server',
  version: manifest.version,
  summary: "the caller's own leave and pay, read-only",
  sensitivity: 'high',
  settings,
  async open(context) {
    const hr = await connect(context);
    checkAtStart(context, context.config.HR_SYSTEM, hr.check);
    return { deps: { hr }, health: hr.health };
  },
  checks: (context) => ({
    [context.config.HR_SYSTEM]: async (signal) => (await connect(context)).check(signal),
  }),
  tools: [getMyLeaveBalance, getMyPayslipSummary],
});
