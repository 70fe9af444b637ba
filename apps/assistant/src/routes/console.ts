import { AgentError, readDocument } from '@kb/agent';
import { parseRequest, Refusal } from '@kb/runtime';
import { Router } from 'express';
import { z } from 'zod';
import type { QualityReport, RatedDocument } from '../api.ts';
import type { Parts } from '../parts.ts';
import { answerCounts } from '../quality.ts';
import { anonymousRatings } from '../ratings/feedback.ts';
import type { SignedIn } from './sign-in.ts';

/** Each title costs the administrator a call, of the 120 that they have in a minute. */
const MAX_TITLES = 40;
const qualityQuery = z.object({
  // For the counts only. Two periods of ratings, one taken from the other, would date each rating.
  days: z.coerce.number().int().min(1).max(366).default(30),
  feedback: z.stringbool().default(true),
});

export function consoleRoutes({ config, db, gateway, ratingKeys }: Parts): Router {
  const router = Router();

  /** Titles are read with the administrator's own token, since some documents are not for them. */
  async function feedbackFor(token: string): Promise<QualityReport['feedback']> {
    const ratings = await anonymousRatings(db, ratingKeys, config);
    const ids = new Set(ratings.flatMap(({ document }) => document ?? []));
    const readable = new Map<string, RatedDocument>();
    await gateway.as(token, async (toolbox) => {
      for (const source_id of [...ids].slice(0, MAX_TITLES)) {
        try {
          const { title, path } = await readDocument(toolbox, source_id, {});
          readable.set(source_id, { source_id, title, path });
        } catch (error) {
          if (!(error instanceof AgentError && error.code === 'tool')) throw error;
        }
      }
    });
    return ratings.map(({ document: source_id, ...said }) => ({
      ...said,
      document: source_id ? (readable.get(source_id) ?? { source_id }) : undefined,
    }));
  }

  router.get('/quality', async (request, response: SignedIn<QualityReport>) => {
    const { accessToken } = response.locals;
    if (!(await gateway.isAdmin(accessToken)))
      throw new Refusal(403, 'forbidden', 'The console is for administrators.');
    const { days, feedback } = parseRequest(qualityQuery, request.query);
    response.json({
      days: await answerCounts(db, days),
      feedback: feedback ? await feedbackFor(accessToken) : [],
    });
  });

  return router;
}
