/** Fewer samples than this are no basis for a comparison. */
export const FEW = 10;
/** How much higher than stable's a canary's rate of anything bad may be: five points. */
export const RATE_SLACK = 0.05;
/** How likely a good canary may be to look as bad by chance. Small, as it is judged again and again. */
const CHANCE = 0.001;

/** How many samples there are, and how many of them were bad. */
export interface Share {
  bad: number;
  total: number;
}

export const percent = (part: number, whole: number): string =>
  `${Math.round((1000 * part) / whole) / 10}%`;

/** How far a share is from what `rate` would give. By Chernoff's bound, its chance is below e^-this. */
function surprise({ bad, total }: Share, rate: number): number {
  const term = (seen: number, share: number): number =>
    seen && seen * Math.log(seen / (share * total));
  return term(bad, rate) + term(total - bad, 1 - rate);
}

/** Whether a share is above `rate` by more than chance explains. */
export function isSurelyAbove(share: Share, rate: number): boolean {
  const { bad, total } = share;
  return total >= FEW && bad > rate * total && surprise(share, rate) > -Math.log(CHANCE);
}

/**
 * Whether two shares differ by more than chance explains, when either may be off by chance. This is
 * the G-test: it asks how surprising both would be if they had one rate in common.
 */
export function surelyDiffer(one: Share, other: Share): boolean {
  const common = (one.bad + other.bad) / (one.total + other.total);
  return surprise(one, common) + surprise(other, common) > -Math.log(CHANCE);
}
