import { createHash, hkdfSync, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { EncryptJWT, jwtDecrypt } from 'jose';
import { type Database, timeIn } from '../database.ts';
import type { Gateway } from '../gateway.ts';
import { signedOut } from '../refusal.ts';
import type { Grant, OAuthClient } from './oauth-client.ts';

export const SESSION_SECONDS = 12 * 3600;
/** History needs no gateway call, so one is made this often to learn that a person was blocked. */
const RECHECK_SECONDS = 20;
/** Longer than a refresh can take, since spending a refresh token twice ends the sign-in. */
const LEASE_SECONDS = 35;

export interface Session extends Pick<Grant, 'caller' | 'accessToken'> {
  csrf: string;
}

/** Tokens stay here, encrypted. The browser holds only a random cookie. */
export interface Sessions {
  start: (grant: Grant) => Promise<string>;
  /** Throws `signed_out` unless the cookie's session stands. */
  resume: (cookie: string) => Promise<Session>;
  end: (cookie: string) => Promise<void>;
}

interface Stored extends Grant {
  /** Half-way through the access token's life, so that an answer never starts on its last seconds. */
  refreshAt: string;
}

const digest = (purpose: string, cookie: string): string =>
  createHash('sha256').update(`${purpose} ${cookie}`).digest('base64url');

export function createSessions(
  db: Database,
  secret: string,
  oauth: OAuthClient,
  gateway: Gateway,
): Sessions {
  // The cookie is part of the key, so the database and the secret together still open no token.
  const keyOf = (cookie: string): Uint8Array =>
    new Uint8Array(hkdfSync('sha256', secret, cookie, 'session', 32));

  function seal(cookie: string, grant: Grant): Promise<string> {
    const refreshAt = timeIn((grant.caller.expiresAt - Date.now() / 1000) / 2);
    return new EncryptJWT({ ...grant, refreshAt })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(keyOf(cookie));
  }

  async function read(
    cookie: string,
  ): Promise<{ stored: Stored; sealed: string; checked_at: string }> {
    const row = await db
      .selectFrom('sessions')
      .selectAll()
      .where('id', '=', digest('id', cookie))
      .where('expires_at', '>', timeIn())
      .executeTakeFirst();
    const opened =
      row && (await jwtDecrypt<Stored>(row.sealed, keyOf(cookie)).catch(() => undefined));
    if (!opened) throw signedOut();
    return { ...row, stored: opened.payload };
  }

  async function currentGrant(cookie: string): Promise<Grant> {
    const session = db.updateTable('sessions').where('id', '=', digest('id', cookie));
    for (;;) {
      const { stored, sealed, checked_at } = await read(cookie);
      if (stored.refreshAt > timeIn()) {
        if (checked_at > timeIn(-RECHECK_SECONDS)) return stored;
        await gateway.as(stored.accessToken, (toolbox) => toolbox.list());
        await session.set({ checked_at: timeIn() }).execute();
        return stored;
      }

      const lease = await session
        .set({ refreshing_until: timeIn(LEASE_SECONDS) })
        .where('sealed', '=', sealed)
        .where('refreshing_until', '<', timeIn())
        .executeTakeFirstOrThrow();
      if (lease.numUpdatedRows === 0n) {
        await sleep(50);
        continue;
      }
      try {
        const grant = await oauth.refresh(stored.refreshToken);
        await session.set({ sealed: await seal(cookie, grant), checked_at: timeIn() }).execute();
        return grant;
      } finally {
        await session.set({ refreshing_until: '' }).execute();
      }
    }
  }

  return {
    async start(grant) {
      const cookie = randomBytes(32).toString('base64url');
      await db.deleteFrom('sessions').where('expires_at', '<', timeIn()).execute();
      await db
        .insertInto('sessions')
        .values({
          id: digest('id', cookie),
          sealed: await seal(cookie, grant),
          expires_at: timeIn(SESSION_SECONDS),
          checked_at: timeIn(),
          refreshing_until: '',
        })
        .execute();
      return cookie;
    },
    async resume(cookie) {
      const { caller, accessToken } = await currentGrant(cookie);
      return { caller, accessToken, csrf: digest('csrf', cookie) };
    },
    async end(cookie) {
      const { stored } = await read(cookie);
      await db.deleteFrom('sessions').where('id', '=', digest('id', cookie)).execute();
      // The only copy of the tokens is now gone, so the sign-out holds even if identity is down.
      await oauth.revoke(stored.refreshToken).catch(() => undefined);
    },
  };
}
