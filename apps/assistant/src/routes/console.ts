import { pipeline } from 'node:stream/promises';
import { parseRequest, Refusal } from '@kb/runtime';
import { Router } from 'express';
import { z } from 'zod';
import type { Parts } from '../parts.ts';
import { qualityReport } from '../quality.ts';
import type { SignedIn } from './sign-in.ts';

const period = z.object({ days: z.coerce.number().int().min(1).max(366).default(30) });

export function consoleRoutes({ db, gateway }: Parts): Router {
  const router = Router();

  router.get('/quality', async (request, response: SignedIn) => {
    if (!(await gateway.isAdmin(response.locals.accessToken)))
      throw new Refusal(403, 'forbidden', 'The console is for administrators.');
    response.json(await qualityReport(db, parseRequest(period, request.query).days));
  });

  // Reads only, with the person's own token. The gateway decides on each one, and audits it.
  router.get(/^\/api(?:\/[\w-]+)+$/, async (request, response: SignedIn) => {
    const headers = { authorization: `Bearer ${response.locals.accessToken}` };
    await gateway.outbound.request(`${gateway.url}${request.url}`, { headers }, (answer) => {
      response.status(answer.status).type(String(answer.headers['content-type']));
      return pipeline(answer.body, response);
    });
  });

  return router;
}
