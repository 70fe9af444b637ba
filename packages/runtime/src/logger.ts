import { type DestinationStream, type Logger, pino } from 'pino';
import { currentTraceId } from './tracing.ts';

export type { Logger };

/** JSON lines on stderr, always: on stdio, stdout carries the protocol. */
export function createLogger(
  service: string,
  level: string,
  destination: DestinationStream = process.stderr,
): Logger {
  return pino(
    {
      level,
      base: { service },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: () => ({ trace_id: currentTraceId() }),
    },
    destination,
  );
}
