import { expect, test } from 'vitest';
import type { Account } from './account.ts';
import { searchAccounts } from './search.ts';

const accounts = [
  { id: 'lin', name: 'Lin Wei', email: 'wei.lin@example.com' },
  { id: 'u2', name: '欧阳 娜娜', username: 'nana' },
  { id: 'u3', name: 'José Colin', email: 'jc@example.com' },
].map((own): Account => ({ kind: 'person', groups: [], signIn: 'oidc', ...own }));

test.each([
  ['lin', ['lin']],
  ['Lin', ['lin', 'u3']],
  ['wei, LIN', ['lin']],
  ['Ｗｅｉ', ['lin']],
  ['欧阳娜娜', ['u2']],
  ['娜', ['u2']],
  ['jose', ['u3']],
  ['JC@example.com', ['u3']],
  ['example', []],
  ['%', []],
  [' ', []],
])('%j finds %j', (text, ids) => {
  expect(searchAccounts(accounts, text).map(({ id }) => id)).toEqual(ids);
});
