import { z } from 'zod';
import { defineContract } from './contract.ts';

const gap = z.object({
  /** Words that enough people share. … marks a cut. */
  question: z.string(),
  also_asked_as: z.array(z.string()),
  /** At least this many different people asked. */
  people: z.number(),
  last_asked: z.string(),
});

export const getGaps = defineContract({
  server: 'kb-server',
  method: 'GET',
  path: '/gaps',
  /** How far back it may look depends on how long the server keeps questions. */
  query: z.object({ days: z.coerce.number().int().min(1).default(30) }),
  reply: z.object({ gaps: z.array(gap), days: z.number(), min_people: z.number() }),
});

/** The caller's own unanswered questions. It takes no id, so nobody can ask for another's. */
export const getMyMisses = defineContract({
  server: 'kb-server',
  method: 'GET',
  path: '/my-misses',
  reply: z.object({
    gap_questions: z.array(z.object({ question: z.string(), day: z.string() })),
  }),
});

export const deleteAsker = defineContract({
  server: 'kb-server',
  method: 'DELETE',
  path: '/askers/:id',
  params: z.object({ id: z.string() }),
  reply: z.object({ gap_questions: z.number() }),
});
