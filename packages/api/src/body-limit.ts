import type { Contract } from './contract.ts';
import type { Failure } from './failure.ts';

export const MEGABYTE = 1024 * 1024;
/** The most that the gateway takes for any route. */
export const MAX_BODY_BYTES = 32 * MEGABYTE;

export const bodyLimitOf = ({ maxBodyBytes = MEGABYTE }: Contract): number => maxBodyBytes;

export function tooLarge(maxBytes: number): Failure {
  const megabytes = Math.round((maxBytes / MEGABYTE) * 100) / 100;
  return {
    error: 'too_large',
    error_description: `The body can be at most ${megabytes} MB.`,
    values: { max_mb: megabytes },
  };
}
