/** Seconds since the epoch: the unit of every time in tokens and in this service's database. */
export function now(): number {
  return Math.floor(Date.now() / 1000);
}

export function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}

export const HOUR = 3600;
export const DAY = 24 * HOUR;
