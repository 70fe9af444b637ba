import { checkAtStart, defineServer } from '@kb/server-kit';
import manifest from '../package.json' with { type: 'json' };
import { openExport } from './adapters/export/export.ts';
import { frappeHr } from './adapters/frappe.ts';
import { settings } from './settings.ts';
import { getMyLeaveBalance } from './tools/get-my-leave-balance.ts';
import { getMyPayslipSummary } from './tools/get-my-payslip-summary.ts';

export const hrServer = defineServer({
  name: 'hr-server',
  version: manifest.version,
  summary: "the caller's own leave and pay, read-only",
  sensitivity: 'high',
  settings,
  async open(context) {
    const { HR_SYSTEM } = context.config;
    const hr = await { export: openExport, frappe: frappeHr }[HR_SYSTEM](context);
    checkAtStart(context, `HR (${HR_SYSTEM})`, hr.check);
    return { deps: { hr }, health: hr.health };
  },
  tools: [getMyLeaveBalance, getMyPayslipSummary],
});
