import { setting } from '@kb/runtime';
import express, { Router } from 'express';
import { z } from 'zod';
import { now } from '../clock.ts';
import type { Parts } from '../parts.ts';
import { parseRequest, Refusal } from '../refusal.ts';
import { GATEWAY } from '../tokens/access-tokens.ts';
import { checkAudience } from '../tokens/exchange.ts';

const tokenRequest = z.object({
  account: z.string(),
  audience: z.string().optional(),
  scope: setting.list.optional(),
  /** Long by default, even for a server: a person pastes this token, and nothing renews it. */
  expires_in: z.int().min(1).max(3600).default(3600),
});

/** Tokens for the asking. These routes exist in demo mode only. */
export function demoRoutes({ registry, demoAccounts, directory, tokens }: Parts): Router {
  return Router().post('/token', express.json(), async (request, response) => {
    const { account: id, audience, scope, expires_in } = parseRequest(tokenRequest, request.body);
    const account = demoAccounts.find((candidate) => candidate.id === id);
    if (!account) {
      const known = demoAccounts.slice(0, 20).map((candidate) => candidate.id);
      const message = `There is no demo account ${id}. Try one of: ${known.join(', ')}.`;
      throw new Refusal(400, 'unknown_account', message);
    }
    if (await directory.isBlocked(id)) {
      throw new Refusal(403, 'blocked', 'An administrator has blocked this account.');
    }
    if (audience !== undefined) checkAudience(audience, registry());

    const caller = {
      ...account,
      clientId: 'kb-cli',
      scopes: scope ?? Object.keys(registry().scopes),
      actor: audience === undefined ? undefined : GATEWAY,
      expiresAt: now() + expires_in,
    };
    response.json(await tokens.issue(caller, audience ?? tokens.resource));
  });
}
