import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { auditFilterSchema, checkpointSchema, EXPORT_METHOD } from '@kb/audit-log';
import { auditEvent } from '@kb/auth-audit';
import { currentTraceId } from '@kb/runtime';
import { z } from 'zod';
import { readJson } from './body.ts';
import type { Route, Visit } from './guard.ts';

const searchSchema = auditFilterSchema.extend({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

export const auditRoutes: Record<string, Route['serve']> = {
  async 'GET /audit'({ parts, request }) {
    const { limit, ...filter } = searchSchema.parse(request.query);
    const records = await parts.audit.log.find(filter, limit);
    return { records, next_before: records.length === limit ? records.at(-1)?.seq : undefined };
  },

  /** Rows go out as they are stored, so that an edit shows in the export as it does in the store. */
  async 'GET /audit/export'({ parts: { audit }, request, response, facts }) {
    const filter = auditFilterSchema.parse(request.query);
    const event = auditEvent({ ...facts, method: EXPORT_METHOD, traceId: currentTraceId() });
    // Unmasked, since verifying the file needs `after`, and a long number would be hidden.
    const own = await audit.log.append({ ...event, arguments: filter });
    return async () => {
      async function* lines(): AsyncIterable<string> {
        for await (const rows of audit.log.pages({
          ...filter,
          before: filter.before ?? own.seq + 1,
        })) {
          yield rows.map(({ record }) => `${record}\n`).join('');
        }
      }
      await pipeline(Readable.from(lines()), response.type('application/x-ndjson')).catch(() =>
        response.destroy(),
      );
    };
  },

  'GET /audit/checkpoint': ({ parts }) => parts.audit.log.checkpoint(),
  'GET /audit/verify': (visit) => verify(visit, []),
  'POST /audit/verify': async (visit) =>
    verify(
      visit,
      z.object({ checkpoints: z.array(checkpointSchema) }).parse(await readJson(visit)).checkpoints,
    ),
  'GET /audit/keys': ({ parts }) => ({ keys: parts.audit.log.keys }),
  'GET /alerts': async ({ parts }) => ({ alerts: await parts.alerts.recent() }),
};

async function verify(
  { parts: { audit } }: Visit,
  given: z.output<typeof checkpointSchema>[],
): Promise<object> {
  return audit.log.verify([...given, ...(await audit.keptCheckpoints())]);
}
