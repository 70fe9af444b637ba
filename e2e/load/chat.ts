import { formBrowser } from '@kb/testkit';
import { z } from 'zod';

/** A request as the chat page sends it. It gives the status and the text of the answer. */
export type Chat = (
  method: string,
  path: string,
  body?: object,
) => Promise<{ status: number; text: string }>;

const me = z.object({ person: z.object({ csrf: z.string() }) });

/** Signs in to the chat without a browser, which would cost more than the services under load. */
export async function openChat(origin: string, account: string): Promise<Chat> {
  const browser = formBrowser();
  await (await browser.open(`${origin}/auth/login`)).press(account);
  const { csrf } = me.parse(await (await browser.fetch(`${origin}/app/me`)).json()).person;

  return async (method, path, body) => {
    const response = await browser.fetch(`${origin}${path}`, {
      method,
      headers: {
        accept: 'application/json',
        'content-type': 'application/json',
        'x-csrf-token': csrf,
      },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, text: await response.text() };
  };
}
