import type { Account } from '../accounts/account.ts';
import { type Html, html } from './html.ts';
import type { Page } from './layout.ts';

/** The demo's sign-in. `path` is the sign-in in progress. */
export function pickerPage(path: string, accounts: Account[], hasProvider: boolean): Page {
  return ({ signIn: t }) => ({
    title: t.title,
    body: html`<p class="lead">${t.lead}</p>
      <form method="post" action="${path}/demo" class="people">${accounts.map(choice)}</form>
      ${hasProvider && html`<p class="actions"><a class="button" href="${path}/company">${t.company}</a></p>`}`,
  });
}

function choice({ id, name = id, groups }: Account): Html {
  const initials = name.match(/(?<!\S)\S/gu)?.slice(0, 2);
  return html`<button name="account" value="${id}">
    <span class="avatar" aria-hidden="true">${initials}</span>
    <span class="who"><strong>${name}</strong> <small>${id}</small></span>
    ${groups.map((group) => html`<span class="tag">${group}</span>`)}
  </button>`;
}
