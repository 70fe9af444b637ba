import { loadRegistry, type Registry, watchFiles } from '@kb/registry';
import { openDatabase } from '@kb/runtime/database';
import type { Account } from './accounts/account.ts';
import { loadDemoAccounts } from './accounts/demo-accounts.ts';
import { createDirectory, type Directory } from './accounts/directory.ts';
import { type Approvals, createApprovals } from './approvals/approvals.ts';
import { migrations, type Tables } from './database.ts';
import type { Context, IdentityConfig } from './settings.ts';
import { type AccessTokens, createAccessTokens } from './tokens/access-tokens.ts';
import { type KeyRing, openKeyRing } from './tokens/key-ring.ts';
import { createVault } from './vault.ts';

/** What the routes work with. */
export interface Parts {
  config: IdentityConfig;
  registry: () => Registry;
  demoAccounts: Account[];
  directory: Directory;
  keyRing: KeyRing;
  tokens: AccessTokens;
  approvals: Approvals;
}

export async function openParts(context: Context): Promise<Parts> {
  const { config } = context;
  const demoAccounts = loadDemoAccounts(config);
  const registry = watchFiles(context, [config.KB_REGISTRY], () =>
    loadRegistry(config.KB_REGISTRY),
  );
  const db = await openDatabase<Tables>(context, migrations);
  const vault = createVault(config.KB_IDENTITY_SECRET);
  const keyRing = await openKeyRing(db, vault);
  const directory = createDirectory(db, demoAccounts);
  const tokens = createAccessTokens(config.KB_PUBLIC_URL, keyRing, directory);
  const approvals = createApprovals(config, db, vault, keyRing);
  return { config, registry, demoAccounts, directory, keyRing, tokens, approvals };
}
