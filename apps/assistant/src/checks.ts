import { checkModel, openAgent } from '@kb/agent';
import { createTokenVerifier, remoteKeySet } from '@kb/auth-audit';
import { type CheckContext, type Checks, checksRoute } from '@kb/runtime';
import { checkDatabase } from '@kb/runtime/database';
import type { RequestHandler } from 'express';
import { migrations } from './database.ts';
import type { Parts } from './parts.ts';
import type { Context, settings } from './settings.ts';

export function assistantChecks(context: CheckContext<typeof settings>): Checks {
  const { model } = openAgent(context.config);
  context.onStop(() => model?.close());
  return { database: checkDatabase(context, migrations), model: checkModel(model) };
}

export function serveChecks({ name, config, check }: Context, { gateway }: Parts): RequestHandler {
  const keys = remoteKeySet(`${gateway.url}/oauth/jwks`, gateway.outbound.fetch);
  return checksRoute(
    check,
    createTokenVerifier({ issuer: config.KB_PUBLIC_URL, audience: name, keys }),
  );
}
