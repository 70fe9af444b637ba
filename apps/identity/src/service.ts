import { serveHttp, type Service } from '@kb/runtime';
import { Router } from 'express';
import manifest from '../package.json' with { type: 'json' };
import { openParts } from './parts.ts';
import { refusalAsJson } from './refusal.ts';
import { demoRoutes } from './routes/demo.ts';
import { internalRoutes } from './routes/internal.ts';
import { settings } from './settings.ts';

export const identityService: Service<typeof settings, { port: number }> = {
  name: 'identity',
  version: manifest.version,
  summary: 'Signs people in, issues and exchanges tokens, and records approvals.',
  settings,

  async start(context) {
    const parts = await openParts(context);
    const routes = Router();
    routes.use((_request, response, next) => {
      response.set('cache-control', 'no-store');
      next();
    });
    routes.get('/oauth/jwks', async (_request, response) => {
      response.json({ keys: (await parts.keyRing.current()).published });
    });
    routes.use('/internal', internalRoutes(parts));
    if (context.config.KB_MODE === 'demo') routes.use('/demo', demoRoutes(parts));
    routes.use(refusalAsJson);
    return serveHttp(context, { routes, ready: () => parts.keyRing.current().then(Boolean) });
  },
};
