import { ConfigError, readConfigFile } from '@kb/runtime';
import { z } from 'zod';
import type { IdentityConfig } from '../settings.ts';
import type { Account } from './account.ts';

const oneOrMore = z.union([z.string().transform((value) => [value]), z.array(z.string())]);

const accountsFile = z.strictObject({
  accounts: z.array(
    z.strictObject({
      id: z.string().min(1),
      kind: z.enum(['person', 'machine']).default('person'),
      name: z.string(),
      email: z.string().optional(),
      groups: z.array(z.string()).default([]),
      department: z.string().optional(),
      employee_number: z.string().optional(),
      attributes: z.record(z.string(), oneOrMore).optional(),
    }),
  ),
});

export function loadDemoAccounts({ KB_MODE, KB_ACCOUNTS_FILE }: IdentityConfig): Account[] {
  if (KB_ACCOUNTS_FILE === undefined) return [];
  if (KB_MODE !== 'demo') {
    throw new ConfigError(
      'KB_ACCOUNTS_FILE lets anyone sign in with no password, so production mode refuses it. Unset it, or set KB_MODE=demo.',
    );
  }
  return readConfigFile(KB_ACCOUNTS_FILE, accountsFile).accounts.map(
    ({ employee_number: employeeNumber, ...account }) => ({
      ...account,
      employeeNumber,
      username: account.id,
      signIn: 'demo',
    }),
  );
}
