import { Refusal } from '@kb/runtime';
import type { Request, RequestHandler, Response } from 'express';
import type { Account } from '../accounts/account.ts';
import { PAGES_CLIENT } from '../oauth/clients.ts';
import { type CurrentProvider, SESSION_SECONDS } from '../oauth/provider.ts';
import type { Parts } from '../parts.ts';
import { sameSecret } from '../vault.ts';

export interface Visitor {
  account: Account;
  /** A form that decides an approval or disconnects an app carries this back. */
  csrf: string;
}

/** The OAuth server's own session cookie, as the pages use it. No bearer token stands in for it. */
export interface BrowserSessions {
  visitor: (request: Request, response: Response) => Promise<Visitor | undefined>;
  start: (request: Request, response: Response, accountId: string) => Promise<void>;
  end: (request: Request, response: Response) => Promise<void>;
  /** Where to send a browser so that it comes back to `path` signed in. */
  signInUrl: (path: string, options?: { afresh: boolean }) => string;
}

export function browserSessions(
  { config, directory, vault }: Parts,
  current: CurrentProvider,
): BrowserSessions {
  return {
    async visitor(request, response) {
      const provider = await current();
      const { accountId, uid } = await provider.Session.get(
        provider.createContext(request, response),
      );
      const account =
        accountId && (await directory.active(accountId, config.KB_ACCESS_TOKEN_SECONDS));
      return account ? { account, csrf: vault.mac('csrf', uid) } : undefined;
    },

    async start(request, response, accountId) {
      const provider = await current();
      const session = new provider.Session();
      session.loginAccount({ accountId });
      const id = await session.save(SESSION_SECONDS);
      const { cookies } = provider.createContext(request, response);
      cookies.set(provider.cookieName('session'), id, { sameSite: 'lax', signed: true });
    },

    async end(request, response) {
      const provider = await current();
      const session = await provider.Session.get(provider.createContext(request, response));
      await session.destroy();
    },

    signInUrl(path, options) {
      const query = new URLSearchParams({
        client_id: PAGES_CLIENT,
        response_type: 'none',
        scope: 'openid',
        state: path,
        ...(options?.afresh && { prompt: 'login' }),
      });
      return `${config.KB_PUBLIC_URL}/oauth/authorize?${query.toString()}`;
    },
  };
}

export function checkCsrf(visitor: Visitor | undefined, sent: string): Visitor {
  if (visitor && sameSecret(visitor.csrf, sent)) return visitor;
  throw new Refusal(403, 'stale_form', 'The CSRF token does not belong to this session.');
}

/** SameSite cookies still travel from another port or a sibling subdomain. This stops those too. */
export function sameOriginWrites(origin: string): RequestHandler {
  return ({ method, headers }, _response, next) => {
    if (method === 'GET' || (headers.origin ?? origin) === origin) return next();
    throw new Refusal(403, 'cross_origin', `Only pages at ${origin} may send this request.`);
  };
}
