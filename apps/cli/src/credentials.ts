import { z } from 'zod';
import { request } from './request.ts';

/** The access token that a command calls the deployment with. */
export async function tokenFor({ url, as }: { url: string; as?: string }): Promise<string> {
  if (as) return demoToken(url, as);
  if (process.env.KB_TOKEN) return process.env.KB_TOKEN;
  throw new Error('Say who you are: add --as ACCOUNT against a demo, or set KB_TOKEN.');
}

export async function demoToken(url: string, account: string, audience?: string): Promise<string> {
  const response = await request(`${url}/demo/token`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ account, audience }),
  });
  return z.object({ access_token: z.string() }).parse(await response.json()).access_token;
}
