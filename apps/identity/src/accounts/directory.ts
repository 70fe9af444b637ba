import type { Database } from '../database.ts';
import type { Account } from './account.ts';

export interface Directory {
  find: (id: string) => Promise<Account | undefined>;
  isBlocked: (id: string) => Promise<boolean>;
}

export function createDirectory(db: Database, configured: Account[]): Directory {
  const byId = new Map(configured.map((account) => [account.id, account]));
  return {
    find: (id) => Promise.resolve(byId.get(id)),
    async isBlocked(id) {
      const block = db.selectFrom('blocks').select('account_id').where('account_id', '=', id);
      return (await block.executeTakeFirst()) !== undefined;
    },
  };
}
