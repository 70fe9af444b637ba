import { setting } from '@kb/runtime';
import { z } from 'zod';

export const settings = {
  HR_SYSTEM: z
    .enum(['export', 'frappe'])
    .default('export')
    .describe('Where leave and pay come from: export (files) or frappe (Frappe HR).'),
  HR_EXPORT_DIR: z
    .string()
    .optional()
    .describe(
      'Folder with the leave and payslips files, as CSV or xlsx. It is watched for changes.',
    ),

  FRAPPE_URL: setting.url.optional().describe("The Frappe HR site's address."),
  FRAPPE_API_KEY: z.string().trim().optional().describe('API key of a user who may read HR data.'),
  FRAPPE_API_SECRET: z.string().trim().optional().describe("That user's API secret."),
  FRAPPE_MATCH_BY: z
    .enum(['email', 'employee_number'])
    .default('email')
    .describe("Finds the employee by email (their User ID) or employee_number (the record's ID)."),
};
