import type { Caller } from '@kb/auth-audit';
import type { CheckContext } from '@kb/runtime';
import { connectApi, requireSettings, ToolError } from '@kb/server-kit';
import { z } from 'zod';
import { dayOf, type HrSystem, noClaim, sum } from '../domain/hr-system.ts';
import type { settings } from '../settings.ts';

const LEAVE_DETAILS =
  '/api/method/hrms.hr.doctype.leave_application.leave_application.get_leave_details';
const PAGE_SIZE = 100;

const employee = z.object({ name: z.string(), user_id: z.string().nullable(), status: z.string() });
const salarySlip = z.object({
  employee: z.string(),
  status: z.string(),
  end_date: z.iso.date(),
  currency: z.string(),
  gross_pay: z.number(),
  net_pay: z.number(),
  bank_account_no: z.string().nullable(),
});
const allocation = z.object({
  total_leaves: z.number(),
  leaves_taken: z.number(),
  remaining_leaves: z.number(),
});
const leaveDetails = z.object({
  message: z.object({ leave_allocation: z.record(z.string(), allocation) }),
});

/** Only A to Z: `toLowerCase` also turns the Kelvin sign into k, and so one address into another. */
const lowerAscii = (email: string): string =>
  email.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** Frappe HR, asked afresh on every call so that no pay is kept here. */
export function frappeHr(context: CheckContext<typeof settings>): HrSystem {
  const { config } = context;
  requireSettings(
    config,
    ['FRAPPE_URL', 'FRAPPE_API_KEY', 'FRAPPE_API_SECRET'],
    'HR_SYSTEM=frappe',
  );
  const api = connectApi(context, {
    system: 'Frappe HR',
    url: config.FRAPPE_URL,
    headers: { authorization: `token ${config.FRAPPE_API_KEY}:${config.FRAPPE_API_SECRET}` },
    settings: { url: 'FRAPPE_URL', credentials: 'FRAPPE_API_KEY and FRAPPE_API_SECRET' },
  });

  /** Asks for the fields of `row` and no others. */
  async function page<Row extends z.ZodObject>(
    doctype: string,
    row: Row,
    query: Record<string, string | number>,
    signal: AbortSignal,
  ): Promise<z.output<Row>[]> {
    const { data } = await api.get(`/api/resource/${doctype}`, z.object({ data: z.array(row) }), {
      query: { ...query, fields: JSON.stringify(Object.keys(row.shape)), order_by: 'name asc' },
      signal,
    });
    return data;
  }

  async function all<Row extends z.ZodObject>(
    doctype: string,
    row: Row,
    equalTo: Record<string, string>,
    signal: AbortSignal,
  ): Promise<z.output<Row>[]> {
    const filters = JSON.stringify(
      Object.entries(equalTo).map(([name, value]) => [name, '=', value]),
    );
    const rows: z.output<Row>[] = [];
    for (;;) {
      const query = { filters, limit_start: rows.length, limit_page_length: PAGE_SIZE };
      const more = await page(doctype, row, query, signal);
      rows.push(...more);
      if (more.length < PAGE_SIZE) return rows;
    }
  }

  async function employeeOf(caller: Caller, signal: AbortSignal): Promise<string | undefined> {
    const byEmail = config.FRAPPE_MATCH_BY === 'email';
    const [field, value] = byEmail
      ? (['user_id', caller.email] as const)
      : (['name', caller.employeeNumber] as const);
    if (!value?.trim()) throw noClaim(byEmail ? 'verified email' : 'employee number');
    const rows = await all('Employee', employee, { [field]: value, status: 'Active' }, signal);
    // Its database compares loosely, taking é for e.
    const isCaller = (theirs: string): boolean =>
      byEmail ? lowerAscii(theirs) === lowerAscii(value) : theirs === value;
    const [match, another] = rows.filter(
      (row) => row.status === 'Active' && isCaller(row[field] ?? ''),
    );
    if (!another) return match?.name;
    throw new ToolError(
      'ambiguous',
      'HR has two active records for you. Ask your HR partner to close one.',
      {
        forPerson: {
          en: 'HR has two active records for you. Ask your HR partner to close one.',
          zh: 'HR 系统中有两条你的在职记录。请联系你的 HR 伙伴关闭其中一条。',
        },
      },
    );
  }

  return {
    async leave(caller, signal) {
      const employeeNumber = await employeeOf(caller, signal);
      if (!employeeNumber) return undefined;
      const date = dayOf(new Date(), config.KB_TIME_ZONE);
      const query = { employee: employeeNumber, date };
      const { message } = await api.get(LEAVE_DETAILS, leaveDetails, { query, signal });
      const balances = Object.entries(message.leave_allocation).map(([kind, days]) => ({
        kind,
        entitled: days.total_leaves,
        used: days.leaves_taken,
        remaining: days.remaining_leaves,
      }));
      return balances.length > 0 ? { employeeNumber, asOf: date, balances } : undefined;
    },

    async payslip(caller, wanted, signal) {
      const employeeNumber = await employeeOf(caller, signal);
      if (!employeeNumber) return undefined;
      const rows = await all(
        'Salary Slip',
        salarySlip,
        { employee: employeeNumber, status: 'Submitted' },
        signal,
      );
      const paid = rows
        .filter((row) => row.employee === employeeNumber && row.status === 'Submitted')
        .toSorted((a, b) => b.end_date.localeCompare(a.end_date));
      const latest = paid.find(({ end_date }) => end_date.startsWith(wanted ?? ''));
      if (!latest) return undefined;

      // Weekly and fortnightly payrolls have several slips in a month.
      const month = latest.end_date.slice(0, 7);
      const slips = paid.filter(({ end_date }) => end_date.startsWith(month));
      if (slips.some(({ currency }) => currency !== latest.currency)) {
        throw new ToolError(
          'ambiguous',
          'That month was paid in two currencies. See it in Frappe HR.',
          {
            forPerson: {
              en: 'That month was paid in two currencies, so it cannot be summed up here. See it in the HR system.',
              zh: '该月工资以两种货币发放，无法在这里汇总。请到 HR 系统中查看。',
            },
          },
        );
      }
      const gross = sum(slips.map((slip) => slip.gross_pay));
      const net = sum(slips.map((slip) => slip.net_pay));
      return {
        employeeNumber,
        month,
        asOf: dayOf(new Date(), config.KB_TIME_ZONE),
        currency: latest.currency,
        gross,
        // Frappe's own total_deduction leaves out loan repayments.
        deductions: sum([gross, -net]),
        net,
        bankCard: latest.bank_account_no || undefined,
      };
    },

    async check(signal) {
      const name = z.object({ name: z.string() });
      const seen = async (doctype: string): Promise<string> => {
        const rows = await page(doctype, name, { limit_page_length: 1 }, signal);
        return `${doctype}: ${rows.length > 0 ? 'readable' : 'no records'}.`;
      };
      return (await Promise.all(['Employee', 'Salary Slip', 'Leave Type'].map(seen))).join(' ');
    },
  };
}
