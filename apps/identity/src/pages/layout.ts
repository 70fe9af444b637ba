import type { IncomingMessage } from 'node:http';
import type { Response } from 'express';
import type { Account } from '../accounts/account.ts';
import type { Branding } from './branding.ts';
import { type Html, html } from './html.ts';
import { languageOf } from './language.ts';
import { words, type Words } from './words.ts';

export const STYLE_PATH = '/account/style.css';
export const LOGO_PATH = '/account/logo';
/** The gateway serves the chat and these pages on one origin. */
export const CHAT_PATH = '/';

export type Page = (t: Words) => { title: string; body: Html };

export interface PageOptions {
  /** Browsers apply form-action to each redirect that follows, and a client's cannot be foreseen. */
  formsLeave?: boolean;
}

/** No page has a script, and none may be framed, which would let another site steer a click. */
export function pageHeaders({ formsLeave }: PageOptions = {}): Record<string, string> {
  const policy = `default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'`;
  return {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': formsLeave ? policy : `${policy}; form-action 'self'`,
    // Not no-referrer, under which a form's Origin header is "null".
    'referrer-policy': 'same-origin',
  };
}

export function sendPage(
  response: Response,
  branding: Branding,
  page: Page,
  options?: PageOptions,
): void {
  response.set(pageHeaders(options)).send(renderPage(response.req, branding, page));
}

export function renderPage(request: IncomingMessage, { name }: Branding, page: Page): string {
  const t = words[languageOf(request)];
  const { title, body } = page(t);
  const { query, tag, name: otherName } = t.otherLanguage;
  // A page that answers a POST or a one-time query cannot be asked for again in another language.
  const repeatable = request.method === 'GET' && !/\?(?!lang=)/.test(request.url ?? '');
  return html`<!doctype html>
    <html lang="${t.tag}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · ${name}</title>
        <link rel="icon" href="${LOGO_PATH}" />
        <link rel="stylesheet" href="${STYLE_PATH}" />
      </head>
      <body>
        <header>
          <span class="brand"><img src="${LOGO_PATH}" alt="" />${name}</span>
          ${repeatable && html`<a href="?lang=${query}" lang="${tag}">${otherName}</a>`}
        </header>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`.markup;
}

export function signedInAs(t: Words, { id, name }: Account, switchUrl: string): Html {
  return html`<p class="visitor">
    <span>${t.signedInAs} <strong>${name ?? id}</strong></span>
    <a href="${switchUrl}">${t.switchAccount}</a>
  </p>`;
}

/** A list of labels and values. One with no value is left out. */
export function facts(rows: [label: string, value: Html | string | undefined][]): Html {
  const shown = rows.filter(([, value]) => value);
  return html`<dl class="facts">
    ${shown.map(
      ([label, value]) =>
        html`<dt>${label}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}
