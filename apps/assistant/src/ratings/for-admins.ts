import { AgentError, readDocument } from '@kb/agent';
import { z } from 'zod';
import type { QualityReport, RatedDocument } from '../api.ts';
import type { Parts } from '../parts.ts';
import { anonymousRatings, releasedWeeks } from './feedback.ts';

/** Each title costs the administrator a call, of the 120 that they have in a minute. */
const PER_PAGE = 25;

export const feedbackQuery = z.object({
  rating: z.enum(['down', 'up']).optional(),
  page: z.coerce.number().int().min(1).default(1),
});

/** One page of ratings. Titles are read with the administrator's own token, since some are not for them. */
export async function feedbackFor(
  { config, db, gateway, ratingKeys }: Parts,
  token: string,
  asked: z.output<typeof feedbackQuery>,
): Promise<Omit<QualityReport, 'days'>> {
  const { rating } = asked;
  const counts = [...(await releasedWeeks(db, config, rating)).values()];
  const pages = Math.ceil(counts.reduce((sum, count) => sum + count, 0) / PER_PAGE) || 1;
  const page = Math.min(asked.page, pages);
  const selection = { rating, offset: (page - 1) * PER_PAGE, limit: PER_PAGE };
  const ratings = await anonymousRatings(db, ratingKeys, config, selection);

  const readable = new Map<string, RatedDocument>();
  await gateway.as(token, async (toolbox) => {
    for (const source_id of new Set(ratings.flatMap(({ document }) => document ?? []))) {
      try {
        const { title, path } = await readDocument(toolbox, source_id, {});
        readable.set(source_id, { source_id, title, path });
      } catch (error) {
        if (!(error instanceof AgentError && error.code === 'tool')) throw error;
      }
    }
  });
  const feedback = ratings.map(({ document: source_id, ...said }) => ({
    ...said,
    document: source_id ? (readable.get(source_id) ?? { source_id }) : undefined,
  }));
  return { feedback, page, pages };
}
