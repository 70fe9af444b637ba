import type { Reply } from '@kb/api';
import { deleteAsker, getGaps, getMyMisses } from '@kb/api/gaps';
import { Refusal } from '@kb/runtime';
import { defineRoute, type Route } from '@kb/server-kit';
import type { Misses } from '../gaps/misses.ts';
import { type ReportOptions, reportGaps } from '../gaps/report.ts';
import type { Embedder, Slot } from '../models/model.ts';

/** A report may always look this far back, and further if misses are kept for longer. */
const MAX_DAYS = 90;

export interface GapsOptions extends Omit<ReportOptions, 'embedder'> {
  misses: Misses;
  embedder: Slot<Embedder>;
}

export function gapsRoute({ misses, embedder, ...options }: GapsOptions): Route {
  const longest = Math.max(MAX_DAYS, misses.retentionDays);
  // Reports are made one at a time, or several together would take the whole thread after all.
  let queue: Promise<unknown> = Promise.resolve();
  const waiting = new Map<number, Promise<Reply<typeof getGaps>>>();

  async function report(days: number): Promise<Reply<typeof getGaps>> {
    waiting.delete(days);
    const gaps = await reportGaps(misses.since(days), {
      ...options,
      embedder: embedder.state === 'ready' ? embedder.current : undefined,
    });
    return { gaps, days, min_people: options.minPeople };
  }

  return defineRoute(getGaps, {
    scope: 'kb:reports',
    serve({ query: { days } }) {
      if (days > longest)
        throw new Refusal(400, 'bad_input', `"days" can be at most ${longest}.`, {
          fields: ['days'],
        });
      const same = waiting.get(days);
      if (same) return same;
      const next = queue.then(() => report(days));
      waiting.set(days, next);
      queue = next.catch(() => {});
      return next;
    },
  });
}

/** A person's own misses, and their removal. In front of a company's own search, none is kept. */
export function askerRoutes(misses?: Misses): Route[] {
  return [
    defineRoute(getMyMisses, {
      scope: 'kb:read',
      serve: async (_request, { caller }) => ({
        gap_questions: (await misses?.askedBy(caller.id)) ?? [],
      }),
    }),
    defineRoute(deleteAsker, {
      scope: 'admin',
      serve: async ({ params }) => ({ gap_questions: (await misses?.erase(params.id)) ?? 0 }),
    }),
  ];
}
