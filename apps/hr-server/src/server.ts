import { defineServer } from '@kb/server-kit';
import { z } from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { openCsvExport } from './adapters/csv-export.ts';
import { getMyLeaveBalance } from './tools/get-my-leave-balance.ts';
import { getMyPayslipSummary } from './tools/get-my-payslip-summary.ts';

export const hrServer = defineServer({
  name: 'hr-server',
  version: manifest.version,
  summary: "the caller's own leave and pay, read-only",
  sensitivity: 'high',
  settings: {
    HR_EXPORT_DIR: z
      .string()
      .describe('Folder that holds the HR export: leave.csv and payslips.csv.'),
  },
  open: async ({ config }) => ({ deps: { hr: await openCsvExport(config.HR_EXPORT_DIR) } }),
  tools: [getMyLeaveBalance, getMyPayslipSummary],
});
