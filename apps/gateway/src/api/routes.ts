import { adminRule } from '@kb/registry';
import { Router } from 'express';
import type { Parts } from '../parts.ts';
import { auditRoutes } from './audit.ts';
import { canaryRoutes } from './canary.ts';
import { checkRoutes } from './checks.ts';
import { recordDecline } from './declines.ts';
import { forwardedRoute } from './forward.ts';
import { guarded } from './guard.ts';
import { describeCaller, policyRoutes } from './policy.ts';
import { serverRoutes } from './servers.ts';

/** Everything under `/api`. docs/gateway.md lists the routes. */
export function apiRoutes(parts: Parts): Router {
  const router = Router();
  const server = 'gateway';

  for (const [route, serve] of Object.entries({
    ...serverRoutes,
    ...checkRoutes,
    ...policyRoutes,
    ...auditRoutes,
    ...canaryRoutes,
  })) {
    const [method, path] = route.split(' ');
    const handler = guarded(parts, () => ({
      server,
      pattern: `${method} /api/gateway${path}`,
      rule: adminRule(parts.catalog().registry),
      serve,
    }));
    router[method === 'GET' ? 'get' : 'post'](`/gateway${path}`, handler);
  }
  router.get(
    '/gateway/me',
    guarded(parts, () => ({
      server,
      pattern: 'GET /api/gateway/me',
      rule: 'anyone',
      serve: describeCaller,
    })),
  );
  router.post(
    '/gateway/declines',
    guarded(parts, () => ({
      server,
      pattern: 'POST /api/gateway/declines',
      rule: 'anyone',
      serve: recordDecline,
    })),
  );
  return router.use(guarded(parts, (request) => forwardedRoute(parts, request)));
}
