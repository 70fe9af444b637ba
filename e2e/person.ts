import type { Readable } from 'node:stream';
import { formBrowser, type Visit } from '@kb/testkit';

/** Opens a sign-in link, picks a demo account and allows the client. */
export async function signInAt(
  link: string | URL,
  account: string,
  stopsAt?: (url: URL) => boolean,
): Promise<Visit> {
  const picker = await formBrowser(stopsAt).open(link);
  return (await picker.press(account)).press('allow');
}

/** Signs in at the first link that a program prints. It fails if the program ends without one. */
export async function signInWhenAsked(
  output: Readable,
  account: string,
  link = /http\S+\/oauth\/authorize\S+(?=\s)/,
): Promise<Visit> {
  let printed = '';
  const found = await new Promise<string>((resolve, reject) => {
    output.on('data', (chunk) => {
      printed += String(chunk);
      const match = link.exec(printed);
      if (match) resolve(match[0]);
    });
    output.on('end', () => reject(new Error(`No sign-in link was printed:\n${printed}`)));
  });
  return signInAt(found, account);
}
