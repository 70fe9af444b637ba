/** The nearest-rank 95th percentile, or null of nothing. */
export function p95(values: number[]): number | null {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1] ?? null;
}
