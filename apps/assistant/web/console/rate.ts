import type { Formats } from '../words/formats.ts';

/** The smallest step that a percentage shows. */
const STEP = 0.001;

/** A percentage that never rounds a few failures away, to 0% or to 100%. */
export function formatRate(format: Formats, share: number | null): string {
  if (share !== null && share > 0 && share < STEP) return `<${format.percent(STEP)}`;
  if (share !== null && share < 1 && share > 1 - STEP) return `>${format.percent(1 - STEP)}`;
  return format.percent(share);
}
