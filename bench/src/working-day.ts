import { setTimeout as sleep } from 'node:timers/promises';
import type { Company } from '@kb/e2e/load/company';
import { type Mix, type Seen, signInStaff } from '@kb/e2e/load/staff';
import { memoryOf, percentile } from './figures.ts';

/** Out of 20 errands. A question is three calls, and a ticket is two and an approval. */
const MIX: Mix = { question: 12, leave: 3, payslip: 1, tickets: 3, file: 1 };

export interface Spell {
  /** Calls that succeeded, each second. */
  rate: number;
  failed: Seen[];
  /** Of the calls with this label that succeeded, or of all that did. */
  p95: (label?: string) => number;
}

/** Signs everyone in, and gives the function that keeps some callers busy for a while. */
export async function workingDay(
  company: Company,
): Promise<(callers: number, seconds: number) => Promise<Spell>> {
  const calls: Seen[] = [];
  const staff = await signInStaff(company, (seen) => calls.push(seen));

  return async (callers, seconds) => {
    await staff.fillCache();
    calls.length = 0;
    const startedAt = performance.now();
    const stop = staff.work(callers, MIX);
    await sleep(seconds * 1000);
    await stop();
    const all = calls.splice(0);
    const served = all.filter(({ answer }) => answer?.data);
    return {
      rate: (1000 * served.length) / (performance.now() - startedAt),
      failed: all.filter(({ answer }) => !answer?.data),
      p95: (label) =>
        percentile(
          served
            .filter((seen) => seen.label === (label ?? seen.label))
            .map((seen) => seen.milliseconds),
          0.95,
        ),
    };
  };
}

export function memoryByService({ stack, servers }: Company): Record<string, number> {
  const [gateway] = stack.gateways;
  if (!gateway) throw new Error('The company has no gateway.');
  const services = { gateway, identity: stack.identity, ...servers };
  return Object.fromEntries(
    Object.entries(services).map(([name, { pid }]) => [name, memoryOf([pid()])]),
  );
}
