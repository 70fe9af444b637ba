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
  KB_HR_SECRET: setting.secret
    .optional()
    .describe(
      'Encrypts the stored copy of the last good export. Without it, the password in DATABASE_URL does.',
    ),
  KB_TIME_ZONE: setting.timeZone
    .optional()
    .describe("The company's time zone, if not this machine's. It decides the day on a card."),

  FRAPPE_URL: setting.url.optional().describe("The Frappe HR site's address."),
  FRAPPE_API_KEY: z.string().trim().optional().describe('API key of a user who may read HR data.'),
  FRAPPE_API_SECRET: z.string().trim().optional().describe("That user's API secret."),
  FRAPPE_MATCH_BY: z
    .enum(['email', 'employee_number'])
    .default('email')
    .describe("Finds the employee by email (their User ID) or employee_number (the record's ID)."),
};
