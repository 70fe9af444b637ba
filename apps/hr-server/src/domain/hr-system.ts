import type { Caller } from '@kb/auth-audit';

export interface LeaveBalance {
  kind: string;
  entitled: number;
  used: number;
  remaining: number;
}

export interface Leave {
  employeeNumber: string;
  /** The day that the figures are true for, as YYYY-MM-DD. */
  asOf: string;
  balances: LeaveBalance[];
}

export interface Payslip {
  employeeNumber: string;
  /** YYYY-MM. */
  month: string;
  currency: string;
  gross: number;
  deductions: number;
  net: number;
  bankCard?: string;
  phone?: string;
  nationalId?: string;
}

/** The company's HR system. It is asked only about the verified caller, never about a name. */
export interface HrSystem {
  leave(caller: Caller, signal: AbortSignal): Promise<Leave | undefined>;
  /** The latest when no month is given. */
  payslip(
    caller: Caller,
    month: string | undefined,
    signal: AbortSignal,
  ): Promise<Payslip | undefined>;
}

export interface HrDeps {
  hr: HrSystem;
}
