import { createHash, createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';
import { EncryptJWT, jwtDecrypt } from 'jose';

/** Everything that rests on KB_IDENTITY_SECRET. A copy of the database is useless without it. */
export interface Vault {
  seal: (value: unknown) => Promise<string>;
  /** Gives back what `seal` took. It is authenticated, so its type is the one that was written. */
  open: <T>(sealed: string) => Promise<T>;
  /** A value that only a holder of the secret can compute from `text`, for one purpose. */
  mac: (purpose: string, text: string) => string;
}

export function createVault(secret: string): Vault {
  const derive = (purpose: string): Uint8Array =>
    new Uint8Array(hkdfSync('sha256', secret, '', purpose, 32));
  const key = derive('seal');

  return {
    seal: (value) =>
      new EncryptJWT({ value }).setProtectedHeader({ alg: 'dir', enc: 'A256GCM' }).encrypt(key),
    open: async <T>(sealed: string) => (await jwtDecrypt<{ value: T }>(sealed, key)).payload.value,
    mac: (purpose, text) =>
      createHmac('sha256', derive(`mac ${purpose}`))
        .update(text)
        .digest('base64url'),
  };
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Takes the same time wherever the two differ. */
export function sameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(one)), Buffer.from(sha256(other)));
}
