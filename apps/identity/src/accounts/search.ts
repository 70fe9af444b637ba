import type { Account } from './account.ts';

/** Without case, accents or full-width forms, so that "jose" finds "José". */
const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * The account with this id, or else those whose name, email or username holds every word of the
 * text, in any order. Spaces in a name are ignored, since 林伟 is also written 林 伟.
 */
export function searchAccounts(accounts: Account[], text: string): Account[] {
  const exact = accounts.find(({ id }) => id === text);
  if (exact) return [exact];
  const words = folded(text).match(/[^\s,]+/g) ?? [];
  if (words.length === 0) return [];
  // Everyone shares a domain, so a part of one must not find the whole company.
  const addressOf = (address = ''): string =>
    text.includes('@') ? address : address.replace(/@.*/, '');

  return accounts.filter(({ name = '', email, username }) =>
    [name, addressOf(email), addressOf(username)].some((known) => {
      const whole = folded(known).replace(/\s/g, '');
      return words.every((word) => whole.includes(word));
    }),
  );
}
