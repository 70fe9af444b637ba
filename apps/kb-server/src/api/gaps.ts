import { z } from 'zod';
import { type Gap, groupMisses } from '../gaps/group.ts';
import type { Misses } from '../gaps/misses.ts';
import type { Embedder, Slot } from '../models/model.ts';
import type { Route } from './routes.ts';

/** Each costs a search, so those that turn out to be answered count too. */
const MAX_GAPS = 50;
const request = z.object({ days: z.coerce.number().int().min(1).max(90).default(30) });

export interface GapsOptions {
  misses: Misses;
  embedder: Slot<Embedder>;
  /** Fewer, and a question could be traced to its asker. No request can lower it. */
  minPeople: number;
  /** Whether a document that all staff may read now answers it. */
  isAnswered: (question: string) => Promise<boolean>;
}

export function gapsRoute({ misses, embedder, minPeople, isAnswered }: GapsOptions): Route {
  return {
    method: 'get',
    path: '/gaps',
    scope: 'kb:reports',
    async serve(input) {
      const { days } = request.parse(input);
      const groups = await groupMisses(
        await misses.since(days),
        embedder.state === 'ready' ? embedder.current : undefined,
      );
      const gaps: Gap[] = [];
      for (const gap of groups.filter(({ people }) => people >= minPeople).slice(0, MAX_GAPS)) {
        if (!(await isAnswered(gap.question))) gaps.push(gap);
      }
      return { gaps, days, min_people: minPeople };
    },
  };
}
