import { randomUUID } from 'node:crypto';
import { serveOnLoopback } from '@kb/testkit';
import express from 'express';
import { z } from 'zod';
import { staff } from './hr-contract.ts';

type Document = Record<string, string | number | null>;

export interface FakeFrappe {
  url: string;
  env: { FRAPPE_API_KEY: string; FRAPPE_API_SECRET: string };
  documents: Record<'Employee' | 'Salary Slip' | 'Leave Type', Document[]>;
  close: () => Promise<void>;
}

const json = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> =>
  z.preprocess((text) => JSON.parse(String(text)) as unknown, schema);

const listQuery = z.object({
  fields: json(z.array(z.string())),
  filters: json(z.array(z.tuple([z.string(), z.literal('='), z.string()]))).default([]),
  limit_start: z.coerce.number().default(0),
  limit_page_length: z.coerce.number().default(20),
});

/** MariaDB's default collation ignores case and accents. */
const collator = new Intl.Collator('en', { sensitivity: 'base' });

/** Frappe HR holding `staff`, as the source of Frappe's REST API and of the hrms app describes it. */
export async function startFakeFrappe(): Promise<FakeFrappe> {
  const env = { FRAPPE_API_KEY: randomUUID(), FRAPPE_API_SECRET: randomUUID() };
  const documents: FakeFrappe['documents'] = {
    Employee: staff.map(({ caller }) => ({
      name: caller.employeeNumber,
      user_id: caller.email,
      status: 'Active',
    })),
    'Leave Type': [{ name: 'annual' }],
    'Salary Slip': staff.flatMap(({ caller, card, slips }) =>
      slips.map(({ month, gross, net }) => ({
        name: randomUUID(),
        employee: caller.employeeNumber,
        status: 'Submitted',
        end_date: `${month}-28`,
        currency: 'CNY',
        gross_pay: gross,
        net_pay: net,
        bank_account_no: card,
      })),
    ),
  };

  const app = express().use(({ headers }, response, next) => {
    if (headers.authorization === `token ${env.FRAPPE_API_KEY}:${env.FRAPPE_API_SECRET}`) next();
    else response.status(401).json({ exc_type: 'AuthenticationError' });
  });

  app.get('/api/resource/:doctype', (request, response) => {
    const {
      fields,
      filters,
      limit_start: start,
      limit_page_length: length,
    } = listQuery.parse(request.query);
    const data = documents[request.params.doctype as keyof typeof documents]
      .filter((row) =>
        filters.every(([name, , value]) => collator.compare(String(row[name]), value) === 0),
      )
      .slice(start, start + length)
      .map((row) => Object.fromEntries(fields.map((name) => [name, row[name] ?? null])));
    response.json({ data });
  });

  app.get(
    '/api/method/hrms.hr.doctype.leave_application.leave_application.get_leave_details',
    (request, response) => {
      const { employee } = z
        .object({ employee: z.string(), date: z.iso.date() })
        .parse(request.query);
      const days = staff.find(({ caller }) => caller.employeeNumber === employee)?.leave;
      const annual = days && {
        total_leaves: days.entitled,
        expired_leaves: 0,
        leaves_taken: days.used,
        leaves_pending_approval: 0,
        remaining_leaves: Number((days.entitled - days.used).toFixed(3)),
      };
      response.json({ message: { leave_allocation: { annual }, leave_approver: null, lwps: [] } });
    },
  );

  return { ...(await serveOnLoopback(app)), env, documents };
}
