import { parse } from 'cookie';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { type Cookie, cookieAt } from './cookies.ts';
import type { Attempt } from './oauth-client.ts';

const COOKIE_PREFIX = 'kb_assistant_attempt_';
/** As long as identity waits for a person to sign in. */
const ATTEMPT_SECONDS = 1800;
/** Each is a cookie that goes with every request, so abandoned ones must not pile up. */
const MAX_ATTEMPTS = 5;

const stateSchema = z.string().regex(/^[\w-]{1,64}$/);

/** A sign-in that a tab has begun, and the page to return to. */
export interface Begun extends Attempt {
  path: string;
}

export interface Attempts {
  remember: (request: Request, response: Response, attempt: Begun) => void;
  /** The attempt that a callback answers, if this browser began it. It can be taken once. */
  take: (request: Request, response: Response) => Begun | undefined;
}

/** Sign-ins in progress. Each has a cookie of its own, named by its state, so tabs do not collide. */
export function attemptsAt(origin: string): Attempts {
  const cookieOf = (state: string): Cookie =>
    cookieAt(origin, COOKIE_PREFIX + state, ATTEMPT_SECONDS);

  return {
    remember(request, response, { state, verifier, path }) {
      // Browsers send older cookies first.
      const open = Object.keys(parse(request.headers.cookie ?? '')).flatMap(
        (name) => stateSchema.safeParse(name.split(COOKIE_PREFIX)[1]).data ?? [],
      );
      for (const oldest of open.slice(0, 1 - MAX_ATTEMPTS)) cookieOf(oldest).clear(response);
      cookieOf(state).write(response, `${verifier} ${path}`);
    },

    take(request, response) {
      const state = stateSchema.safeParse(request.query.state).data;
      if (!state) return undefined;
      const [verifier, path = ''] = cookieOf(state).read(request).split(' ');
      cookieOf(state).clear(response);
      return verifier ? { state, verifier, path } : undefined;
    },
  };
}
