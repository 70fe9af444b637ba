import { z } from 'zod';
import { defineContract } from './contract.ts';

const share = z.number().nullable();
const milliseconds = z.number().nullable();

/** Of any set of calls. Each is exactly one of served, an error, refused, or awaiting approval. */
const callFigures = z.object({
  calls: z.number(),
  served: z.number(),
  errors: z.number(),
  /** Those of the errors that ran out of time. */
  timeouts: z.number(),
  refused: z.number(),
  awaiting_approval: z.number(),
  /** Errors, as a share of all calls. */
  error_rate: share,
  /** Of served calls and errors, the share that a working server answered. */
  availability: share,
  /** Of served calls and errors, timeouts too. */
  p50_ms: milliseconds,
  p95_ms: milliseconds,
  p99_ms: milliseconds,
});
export type CallFigures = z.output<typeof callFigures>;

const stats = z.object({
  total: callFigures,
  /** The same length of time, just before. */
  previous: callFigures,
  series: z.array(callFigures.extend({ time: z.string() })),
  tools: z.array(callFigures.extend({ name: z.string() })),
  /** Calls by a name that the registry does not list. */
  unknown: callFigures,
  /** Prompts, resources, tools that are gone, and requests refused before their name was read. */
  other: callFigures,
  /** Requests to the servers' HTTP routes, such as uploads. They are not in the total. */
  routes: callFigures,
  /** Why calls were not served, commonest first. */
  reasons: z.array(
    z.object({ result: z.string(), reason: z.string().nullable(), calls: z.number() }),
  ),
});
export type Stats = z.output<typeof stats>;

export const getStats = defineContract({
  server: 'gateway',
  method: 'GET',
  path: '/stats',
  query: z.object({
    hours: z.coerce.number().min(0.1).max(744).default(24),
    /** How many equal parts `series` has. */
    periods: z.coerce.number().int().min(1).max(100).default(24),
  }),
  reply: stats,
});

const server = z.looseObject({
  name: z.string(),
  owner: z.string(),
  version: z.string(),
  running_version: z.string().nullish(),
  sensitivity: z.string(),
  health: z.enum(['up', 'down', 'off']),
  lock_checked: z.boolean().optional(),
  targets: z.object({ p95_ms: z.number(), availability: z.number() }),
  last_hour: callFigures,
  quarantined: z.array(z.object({ tool: z.string(), reason: z.string() })),
});
export type ServerReport = z.output<typeof server>;

export const getServers = defineContract({
  server: 'gateway',
  method: 'GET',
  path: '/servers',
  reply: z.object({ mode: z.string(), servers: z.array(server) }),
});
