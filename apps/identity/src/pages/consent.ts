import type { Account } from '../accounts/account.ts';
import type { ClientLabel } from '../oauth/client-label.ts';
import { isLoopback } from '../urls.ts';
import { html } from './html.ts';
import { type Page, signedInAs } from './layout.ts';
import type { Words } from './words.ts';

export interface Consent {
  /** The sign-in in progress. */
  path: string;
  account: Account;
  client: ClientLabel;
  redirectUri: URL;
  scopes: [scope: string, description: string][];
}

export function consentPage({ path, account, client, redirectUri, scopes }: Consent): Page {
  return (all) => {
    const t = all.consent;
    const abilities = scopes.map(([scope, description]) => t.scopes[scope] ?? description);
    const body = html`<p class="${client.listed ? 'lead' : 'notice'}">${provenance(all, client)}</p>
      <h2>${t.lead}</h2>
      <ul class="abilities">
        ${[...abilities, t.profile].map((ability) => html`<li>${ability}</li>`)}
      </ul>
      <p class="detail"><strong>${destination(all, redirectUri)}</strong> ${t.caution}</p>
      <form method="post" action="${path}/consent" class="actions">
        <button name="decision" value="deny">${t.deny}</button>
        <button name="decision" value="allow" class="primary">${t.allow}</button>
      </form>
      ${signedInAs(all, account, `${path}/switch`)}`;
    return { title: t.title(client.name ?? t.unnamed), body };
  };
}

function provenance({ consent: t }: Words, { listed, publisher }: ClientLabel): string {
  if (listed) return t.listed;
  return publisher ? t.published(publisher) : t.selfNamed;
}

/** The one thing about a client that it cannot make up: where the code will be sent. */
function destination({ consent: t }: Words, url: URL): string {
  if (url.protocol === 'https:') return t.to(url.host);
  return url.protocol === 'http:' && isLoopback(url) ? t.toComputer : t.to(`${url.protocol}//`);
}
