import type { Caller } from '@kb/auth-audit';
import type { Check } from '@kb/runtime';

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
  /** What it says names no one. */
  check: Check;
  /** Extra fields for `/health`. */
  health?: () => object;
}

/** Adds without the dust of binary fractions: 15 - 14.9 is 0.1. */
export function sum(figures: number[]): number {
  return Number(figures.reduce((total, figure) => total + figure, 0).toFixed(6));
}

export interface HrDeps {
  hr: HrSystem;
}
