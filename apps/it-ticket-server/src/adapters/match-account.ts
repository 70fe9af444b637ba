import { ToolError } from '@kb/server-kit';
import type { Person } from '../domain/ticket-system.ts';

/**
 * The name by which another system knows a person. A token carries these two only when the person
 * cannot choose them, so nothing else may stand in for one: not an id, and not a display name.
 */
export function requireClaim(person: Person, claim: 'username' | 'email', system: string): string {
  const value = person[claim];
  if (value) return value;
  throw new ToolError(
    'no_claim',
    `${system} finds the account with your ${claim}, and your sign-in gives no verified ${claim}. Ask an administrator to have the sign-in provider send one.`,
    {
      forPerson: {
        en: 'Your sign-in does not say which help desk account is yours. Ask IT to correct your account, then sign in again.',
        zh: '你的登录信息无法对应到 IT 服务台的账号。请联系 IT 补充账号信息后重新登录。',
      },
    },
  );
}

/** Only A to Z: `toLowerCase` would also turn the Kelvin sign into k, and so one name into another. */
const foldCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** The one account with exactly this name. A system's own search also gives names that are alike. */
export function onlyMatch<Account>(
  accounts: Account[],
  name: string,
  nameOf: (account: Account) => string | null | undefined,
): Account | undefined {
  const matches = accounts.filter((account) => foldCase(nameOf(account) ?? '') === foldCase(name));
  return matches.length === 1 ? matches[0] : undefined;
}
