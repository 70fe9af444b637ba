import { z } from 'zod';

const explained = z.union([
  z.object({ error_description: z.string() }).transform((body) => body.error_description),
  z.object({ error: z.object({ message: z.string() }) }).transform((body) => body.error.message),
]);

/** `fetch`, with a fault or a refusal thrown as a sentence for the person at the terminal. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const { origin, pathname } = new URL(url);
  const response = await fetch(url, init).catch((cause: unknown) => {
    throw new Error(
      `Cannot reach ${origin}. Start the demo with "npm start", or give the deployment's address with --url.`,
      { cause },
    );
  });
  if (response.ok) return response;
  const reason = explained.safeParse(await response.json().catch(() => undefined)).data;
  throw new Error(reason ?? `${origin} answered ${response.status} to ${pathname}.`);
}
