import { Refusal, serveHttp, type Service } from '@kb/runtime';
import express, { Router } from 'express';
import manifest from '../package.json' with { type: 'json' };
import { assistantChecks, serveChecks } from './checks.ts';
import { openParts } from './parts.ts';
import { refusalAsJson } from './refusal.ts';
import { cardRoutes } from './routes/cards.ts';
import { chatRoutes } from './routes/chat.ts';
import { consoleRoutes } from './routes/console.ts';
import { pageRoutes, securityHeaders } from './routes/page.ts';
import { requireSession, signInRoutes } from './routes/sign-in.ts';
import { settings } from './settings.ts';

export const assistantService: Service<typeof settings, { port: number }> = {
  name: 'assistant',
  version: manifest.version,
  summary: 'The chat and the admin console, as an ordinary client of the gateway.',
  settings,
  checks: assistantChecks,

  async start(context) {
    const parts = await openParts(context);
    const routes = Router()
      .use(securityHeaders)
      .get('/api/checks', serveChecks(context, parts))
      .use(signInRoutes(parts))
      .use('/app', requireSession(parts), express.json({ limit: '64kb' }))
      .use('/app', chatRoutes(parts), cardRoutes(parts))
      .use('/app/console', consoleRoutes(parts))
      .use(['/app', '/auth'], () => {
        throw new Refusal(404, 'not_found', 'There is no such route.');
      })
      .use(pageRoutes(parts.config))
      .use(refusalAsJson);
    return serveHttp(context, {
      routes,
      health: () => ({ model: parts.agent.model !== undefined }),
    });
  },
};
