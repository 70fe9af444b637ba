import { readReply, type Reply, RequestError, requestFor } from '@kb/api';
import {
  MAX_RATED_DOCUMENTS,
  pageOf,
  postRatedDocuments,
  type RatingsPage,
  ratingsQuery,
} from '@kb/api/queue';
import { parseRequest } from '@kb/runtime';
import type { Request } from 'express';
import type { Parts } from '../parts.ts';
import { anonymousRatings } from '../ratings/feedback.ts';
import { ratingItemsOf } from '../ratings/for-owners.ts';
import type { SignedIn } from './sign-in.ts';

/** The newest thumbs-down that the queue looks through. The console pages through all of them. */
const MAX_RATINGS = 5000;

/** The ratings in an owner's queue. kb-server says who is an owner, and of what. */
export function ownerRatingsRoute({
  config,
  db,
  gateway,
  ratingKeys,
}: Parts): (request: Request, response: SignedIn) => Promise<void> {
  async function askKbServer(
    token: string,
    source_ids: string[],
  ): Promise<Reply<typeof postRatedDocuments>> {
    const { path, headers, ...rest } = requestFor(postRatedDocuments, { body: { source_ids } });
    const response = await gateway.routes.fetch(`${gateway.url}${path}`, {
      ...rest,
      headers: { ...headers, authorization: `Bearer ${token}` },
    });
    return readReply(postRatedDocuments, response);
  }

  return async (request, response) => {
    const { accessToken } = response.locals;
    const { state, page } = parseRequest(ratingsQuery, request.query);
    try {
      // First, so that someone who is no owner costs no work.
      await askKbServer(accessToken, []);
      const selection = { rating: 'down', limit: MAX_RATINGS, forOwners: true } as const;
      const ratings = await anonymousRatings(db, ratingKeys, config, selection);
      const ids = new Set([
        ...ratings.flatMap(({ document }) => document ?? []),
        ...ratings
          .flatMap(({ forOwners }) => forOwners?.answer?.quotes ?? [])
          .map(({ source_id }) => source_id),
      ]);
      const rated = await askKbServer(accessToken, [...ids].slice(0, MAX_RATED_DOCUMENTS));
      const all = ratingItemsOf(ratings, rated, await gateway.isAdmin(accessToken));
      response.json({
        ...pageOf(
          all.filter((item) => item.state === state),
          page,
        ),
        open: all.filter((item) => item.state === 'open').length,
        min_people: config.KB_RATING_MIN_PEOPLE,
      } satisfies RatingsPage);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      response.status(error.status).json(error.failure);
    }
  };
}
