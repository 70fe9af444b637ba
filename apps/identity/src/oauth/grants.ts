import type { AdapterPayload } from 'oidc-provider';
import { now } from '../clock.ts';
import type { Database } from '../database.ts';
import { sha256, type Vault } from '../vault.ts';

/** One consent: a person's leave for one client to act for them. Its tokens end with it. */
export interface GrantSummary {
  id: string;
  clientId: string;
  grantedAt: number;
}

export async function grantStands(db: Database, id: string): Promise<boolean> {
  const row = await db
    .selectFrom('oauth_records')
    .select('model')
    .where('model', '=', 'Grant')
    .where('id_hash', '=', sha256(id))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  return row !== undefined;
}

export async function grantsOf(
  db: Database,
  vault: Vault,
  accountId: string,
): Promise<GrantSummary[]> {
  const rows = await db
    .selectFrom('oauth_records')
    .select('sealed_payload')
    .where('model', '=', 'Grant')
    .where('account_id', '=', accountId)
    .where('expires_at', '>', now())
    .orderBy('expires_at', 'desc')
    .execute();
  type Stored = Required<Pick<AdapterPayload, 'jti' | 'clientId' | 'iat'>>;
  const stored = await Promise.all(rows.map((row) => vault.open<Stored>(row.sealed_payload)));
  return stored.map(({ jti, clientId, iat }) => ({ id: jti, clientId, grantedAt: iat }));
}

export async function revokeGrant(db: Database, accountId: string, id: string): Promise<void> {
  await db
    .deleteFrom('oauth_records')
    .where('account_id', '=', accountId)
    .where((eb) => eb.or([eb('grant_id', '=', id), eb('id_hash', '=', sha256(id))]))
    .execute();
}
