import { bodyLimitOf, MAX_BODY_BYTES } from '@kb/api';
import type { Route } from '@kb/server-kit';
import { expect, it } from 'vitest';
import { announceBody } from './announce-body.ts';
import type { TestServer } from './test-server.ts';

const WORDS = 'what-only-the-caller-knows';

const nameOf = ({ contract }: Route): string => `${contract.method} ${contract.path}`;

/** What every HTTP route of a server promises. No request here gets as far as the route's own code. */
export function keepsRouteContract(running: () => TestServer): void {
  const urlOf = ({ contract }: Route): string =>
    `${running().origin}/api${contract.path.replace(/:\w+/g, WORDS)}`;

  async function send(route: Route, token?: string, query = ''): Promise<Response> {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    return fetch(urlOf(route) + query, { method: route.contract.method, headers });
  }

  async function expectRefusal(
    route: Route,
    response: Response,
    [status, result, reason]: [number, string, string],
  ): Promise<void> {
    const tool = nameOf(route);
    expect([response.status, await response.json()], tool).toMatchObject([
      status,
      { error: reason, error_description: expect.stringMatching(/\w/) as unknown },
    ]);
    expect(response.headers.get('content-security-policy'), tool).toContain('sandbox');
    expect(running().auditEvents().at(-1)).toMatchObject({ tool, result, reason });
  }

  const tokenFor = ({ scope }: Route): Promise<string> => running().token({ scopes: [scope] });

  it('declares each route once, with a schema for each parameter in its path', () => {
    const { routes } = running();
    const addresses = routes.map((route) => nameOf(route).replace(/:\w+/g, ':'));

    expect(addresses).toEqual([...new Set(addresses)]);
    for (const { contract } of routes) {
      const gaps = [...contract.path.matchAll(/:(\w+)/g)].map(([, name]) => name);
      expect(new Set(Object.keys(contract.params?.shape ?? {})), contract.path).toEqual(
        new Set(gaps),
      );
      expect(contract.method === 'GET' && contract.body, contract.path).toBeFalsy();
      expect(bodyLimitOf(contract), contract.path).toBeLessThanOrEqual(MAX_BODY_BYTES);
    }
  });

  it("refuses and audits, on every route, another server's token and one without the scope", async () => {
    const { routes, token } = running();
    const scopes = routes.map(({ scope }) => scope);
    const foreign = await token({ scopes, audience: 'another-server' });
    for (const route of routes) {
      const others = await token({ scopes: scopes.filter((scope) => scope !== route.scope) });
      expect([401, 403]).toContain((await send(route)).status);
      await expectRefusal(route, await send(route, foreign), [
        401,
        'unauthenticated',
        'wrong_audience',
      ]);
      await expectRefusal(route, await send(route, others), [403, 'denied', 'missing_scope']);
    }
  });

  it("refuses bad input on every route, and logs none of the caller's words", async () => {
    for (const route of running().routes) {
      const response = await send(route, await tokenFor(route), `?${WORDS}=${WORDS}`);
      await expectRefusal(route, response, [400, 'invalid', 'bad_input']);
    }
    expect(running().logs.join()).not.toContain(WORDS);
  });

  it("refuses a body past a route's limit before any of it is sent", async () => {
    for (const route of running().routes) {
      const { contract } = route;
      const headers = { authorization: `Bearer ${await tokenFor(route)}` };
      const bytes = bodyLimitOf(contract) + 1;
      const answer = await announceBody(urlOf(route), contract.method, headers, bytes);
      expect(answer, nameOf(route)).toMatchObject({ status: 413, body: { error: 'too_large' } });
    }
  });
}
