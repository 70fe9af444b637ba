import { bearerToken, Refusal } from '@kb/runtime';
import type { RequestHandler } from 'express';
import type { Parts } from '../parts.ts';
import { cohortRatings } from '../ratings/cohorts.ts';

/**
 * For the gateway, which judges a Skill's release with no person signed in. It shows the release's
 * secret, and any other secret finds no ratings. The gateway passes no one's request on to here.
 */
export function skillRatingsRoute({ config, db, ratingKeys }: Parts): RequestHandler {
  return async ({ headers }, response) => {
    const secret = bearerToken(headers.authorization);
    if (!secret) throw new Refusal(401, 'invalid_token', "This needs a release's secret.");
    response.json(await cohortRatings(db, ratingKeys, config, secret));
  };
}
