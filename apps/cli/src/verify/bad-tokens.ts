import type { Checks } from '@kb/runtime';
import {
  base64url,
  decodeJwt,
  decodeProtectedHeader,
  exportJWK,
  generateKeyPair,
  SignJWT,
} from 'jose';
import type { Target } from './target.ts';

const encode = (value: object): string => base64url.encode(JSON.stringify(value));

/** Each is made from the reviewer's own token, and only asks for the list of tools. */
export function badTokenChecks({ token, send }: Target): Checks {
  const [claims, header] = [decodeJwt(token), decodeProtectedHeader(token)];
  const [head, body, signature] = token.split('.');
  const altered = (change: object): string =>
    [head, encode({ ...claims, ...change }), signature].join('.');

  const forgeries: Record<string, () => string | undefined | Promise<string>> = {
    'no token': () => undefined,
    'not a token': () => 'rubbish',
    unsigned: () => `${encode({ ...header, alg: 'none' })}.${body}.`,
    'another name under the real signature': () => altered({ sub: 'someone-else' }),
    'a longer life under the real signature': () => altered({ exp: (claims.exp ?? 0) + 86_400 }),
    'signed with a shared secret': () =>
      new SignJWT(claims)
        .setProtectedHeader({ ...header, alg: 'HS256' })
        .sign(crypto.getRandomValues(new Uint8Array(32))),
    async 'signed with a key that it brings along'() {
      const { alg = '' } = header;
      const { privateKey, publicKey } = await generateKeyPair(alg);
      const jwk = await exportJWK(publicKey);
      return new SignJWT(claims).setProtectedHeader({ ...header, alg, jwk }).sign(privateKey);
    },
  };

  const expecting =
    (expected: number, make: () => string | undefined | Promise<string>) =>
    async (): Promise<string> => {
      const { status } = await send({ method: 'tools/list' }, await make());
      if (status !== expected) throw new Error(`The answer was ${status}, not ${expected}.`);
      return `${expected === 200 ? 'Accepted' : 'Refused'} with ${status}.`;
    };
  return {
    // Without this, a deployment that refused everyone would pass.
    'the real token': expecting(200, () => token),
    ...Object.fromEntries(
      Object.entries(forgeries).map(([name, make]) => [name, expecting(401, make)]),
    ),
  };
}
