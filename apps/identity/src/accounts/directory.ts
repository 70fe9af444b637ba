import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@kb/runtime';
import { HOUR, now } from '../clock.ts';
import type { Database } from '../database.ts';
import type { Upstream, Vouched } from '../upstream/upstream.ts';
import type { Vault } from '../vault.ts';
import type { Account } from './account.ts';
import { isBlocked, signOutEverywhere } from './blocks.ts';

export interface Directory {
  /** The account as it was last seen, blocked or not. */
  find: (id: string) => Promise<Account | undefined>;
  /** Finds the one account with this id, email or username, as an administrator would name it. */
  identify: (name: string) => Promise<Account>;
  /**
   * The account if it may act now. The provider is asked again unless it vouched for them within
   * `maxAge` seconds.
   */
  active: (id: string, maxAge: number) => Promise<Account | undefined>;
  /** Keeps what the provider said at a sign-in. */
  remember: (vouched: Vouched) => Promise<void>;
}

/** How long a sign-in stands when the provider gave no refresh token to check it with. */
const UNCHECKED_SECONDS = HOUR;
/** Longer than a check's requests can take, so it lapses only when a replica died holding it. */
const LEASE_SECONDS = 45;

export function createDirectory(
  db: Database,
  vault: Vault,
  configured: Account[],
  upstream: Upstream | undefined,
): Directory {
  const byId = new Map(configured.map((account) => [account.id, account]));
  const people = db.selectFrom('people').selectAll();
  const accountIn = ({ profile }: { profile: string }): Account => JSON.parse(profile) as Account;

  async function remember({ account, credential }: Vouched): Promise<void> {
    if (byId.has(account.id)) {
      const message = `${account.id} is also the id of a demo or machine account. Rename that one.`;
      throw new Refusal(403, 'provider_setup', message);
    }
    const facts = {
      profile: JSON.stringify(account),
      sealed_upstream: credential ? await vault.seal(credential) : null,
      checked_at: now(),
    };
    await db
      .insertInto('people')
      .values({ id: account.id, checking_until: 0, ...facts })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(facts))
      .execute();
  }

  /** Providers rotate refresh tokens and punish a reuse, so replicas take turns with a person's. */
  async function inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const person = db.updateTable('people').where('id', '=', id);
    for (;;) {
      const { numUpdatedRows } = await person
        .set({ checking_until: now() + LEASE_SECONDS })
        .where('checking_until', '<=', now())
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0n) break;
      await sleep(100);
    }
    try {
      return await work();
    } finally {
      await person.set({ checking_until: 0 }).execute();
    }
  }

  async function check(id: string): Promise<Account | undefined> {
    const row = await people.where('id', '=', id).executeTakeFirstOrThrow();
    const account = accountIn(row);
    if (row.sealed_upstream === null) {
      return now() - row.checked_at < UNCHECKED_SECONDS ? account : undefined;
    }
    const vouched = await upstream?.askAgain(
      { account, credential: await vault.open(row.sealed_upstream) },
      async (credential) => {
        const sealed_upstream = await vault.seal(credential);
        await db.updateTable('people').set({ sealed_upstream }).where('id', '=', id).execute();
      },
    );
    await (vouched ? remember(vouched) : signOutEverywhere(db, id));
    return vouched?.account;
  }

  const find: Directory['find'] = async (id) => {
    const row = await people.where('id', '=', id).executeTakeFirst();
    return byId.get(id) ?? (row && accountIn(row));
  };

  return {
    find,
    remember,

    async identify(name) {
      const exact = await find(name);
      if (exact) return exact;
      const [match, ...others] = [...configured, ...(await people.execute()).map(accountIn)].filter(
        ({ email, username }) =>
          [email, username].some((known) => known?.toLowerCase() === name.toLowerCase()),
      );
      if (!match) throw new Refusal(404, 'not_found', `Nobody has signed in as ${name}.`);
      if (others.length === 0) return match;
      const ids = [match, ...others].map(({ id }) => id).join(', ');
      throw new Refusal(409, 'ambiguous', `${name} fits several accounts. Give one id: ${ids}.`);
    },

    async active(id, maxAge) {
      if (await isBlocked(db, id)) return undefined;
      if (byId.has(id)) return byId.get(id);
      const row = await people.where('id', '=', id).executeTakeFirst();
      if (!row) return undefined;
      return now() - row.checked_at < maxAge ? accountIn(row) : inTurn(id, () => check(id));
    },
  };
}
