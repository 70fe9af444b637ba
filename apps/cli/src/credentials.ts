import { existsSync } from 'node:fs';
import { z } from 'zod';
import { request } from './request.ts';
import { machineToken, renew } from './sign-in/oauth.ts';
import { signInPath, withSavedSignIn } from './sign-in/saved.ts';

export class NotSignedIn extends Error {
  override name = 'NotSignedIn';
}

/** Whether `tokenFor` has anything to try. This uses no network, and writes nothing. */
export function hasCredentials({ url, as }: { url: string; as?: string }): boolean {
  const { KB_TOKEN, KB_CLIENT_ID } = process.env;
  return Boolean(as || KB_TOKEN || KB_CLIENT_ID) || existsSync(signInPath(url));
}

/**
 * The access token that a command calls the deployment with. `refused` is one that the deployment
 * has just turned down, which is renewed even if it is in date.
 */
export async function tokenFor(
  { url, as }: { url: string; as?: string },
  refused?: string,
): Promise<string> {
  const { KB_TOKEN, KB_CLIENT_ID, KB_CLIENT_SECRET } = process.env;
  if (as) return demoToken(url, as);
  if (KB_TOKEN) return KB_TOKEN;
  if (KB_CLIENT_ID) {
    if (!KB_CLIENT_SECRET) throw new Error('KB_CLIENT_ID is set, so set KB_CLIENT_SECRET too.');
    return machineToken(url, KB_CLIENT_ID, KB_CLIENT_SECRET);
  }

  return withSavedSignIn(url, async ({ current, save, forget }) => {
    const login = `Run: kb-assistant login --url ${url}`;
    if (!current) {
      throw new NotSignedIn(`You are not signed in. ${login}\nAgainst a demo, add --as ACCOUNT.`);
    }
    if (current.renewAt > Date.now() && current.accessToken !== refused) return current.accessToken;

    const renewed = await renew(url, current);
    if (!renewed) {
      forget();
      throw new NotSignedIn(`Your sign-in has ended. ${login}`);
    }
    await save(renewed);
    return renewed.accessToken;
  });
}

export async function demoToken(url: string, account: string, audience?: string): Promise<string> {
  const response = await request(`${url}/demo/token`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ account, audience }),
  });
  return z.object({ access_token: z.string() }).parse(await response.json()).access_token;
}
