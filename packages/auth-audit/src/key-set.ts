import { createRemoteJWKSet, customFetch, errors, type JWTVerifyGetKey } from 'jose';
import { TokenError } from './token-error.ts';

export type KeySet = JWTVerifyGetKey;

/**
 * The issuer's public keys, cached for five minutes. A token signed with a key not yet seen
 * causes a refetch, at most once a second, so a rotation needs no restart.
 */
export function remoteKeySet(
  url: string,
  fetch: (url: string, init: RequestInit) => Promise<Response>,
): KeySet {
  const keys = createRemoteJWKSet(new URL(url), {
    cacheMaxAge: 300_000,
    cooldownDuration: 1000,
    [customFetch]: fetch,
  });
  return async (header, token) => {
    try {
      return await keys(header, token);
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey) throw error;
      if (error instanceof errors.JWKSMultipleMatchingKeys) throw error;
      throw new TokenError(
        'keys_unavailable',
        'The sign-in service cannot be reached, so the token cannot be checked. Try again shortly.',
      );
    }
  };
}
