import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ConfigError } from '@kb/runtime';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import type { HrSystem } from '../domain/hr-system.ts';

const amount = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/)
  .transform(Number);
const optional = z
  .string()
  .optional()
  .transform((text) => text || undefined);
const employee_number = z.string().min(1);

const leaveRow = z.object({
  employee_number,
  kind: z.string().min(1),
  entitled: amount,
  used: amount,
  as_of: z.iso.date(),
});
const payslipRow = z.object({
  employee_number,
  month: z.string().regex(/^\d{4}-\d\d$/),
  currency: z.string().min(1),
  gross: amount,
  deductions: amount,
  net: amount,
  bank_card: optional,
  phone: optional,
  national_id: optional,
});

/** An HR system made of two CSV files, with people found by the employee number in their token. */
export async function openCsvExport(folder: string): Promise<HrSystem> {
  const leave = await readRows(join(folder, 'leave.csv'), leaveRow);
  const payslips = await readRows(join(folder, 'payslips.csv'), payslipRow);

  return {
    async leave({ employeeNumber }) {
      const rows = leave.filter((row) => row.employee_number === employeeNumber);
      return (
        rows[0] && {
          employeeNumber: rows[0].employee_number,
          asOf: rows[0].as_of,
          balances: rows.map(({ kind, entitled, used }) => ({
            kind,
            entitled,
            used,
            remaining: entitled - used,
          })),
        }
      );
    },
    async payslip({ employeeNumber }, month) {
      const [row] = payslips
        .filter(
          (slip) => slip.employee_number === employeeNumber && (month ?? slip.month) === slip.month,
        )
        .toSorted((a, b) => b.month.localeCompare(a.month));
      return (
        row && {
          ...row,
          employeeNumber: row.employee_number,
          bankCard: row.bank_card,
          nationalId: row.national_id,
        }
      );
    },
  };
}

/** Errors name a row and a column, never a value: a value here is someone's pay. */
async function readRows<T extends z.ZodType>(path: string, schema: T): Promise<z.output<T>[]> {
  let records: unknown[];
  try {
    records = parse(await readFile(path), {
      columns: true,
      bom: true,
      trim: true,
      skip_empty_lines: true,
    });
  } catch {
    throw new ConfigError(`Cannot read ${path} as CSV. Check HR_EXPORT_DIR.`);
  }
  return records.map((record, index) => {
    const row = schema.safeParse(record);
    if (row.success) return row.data;
    throw new ConfigError(
      `${path}, row ${index + 2}: cannot read ${String(row.error.issues[0]?.path[0])}.`,
    );
  });
}
