import type { IncomingMessage } from 'node:http';
import { parse as parseCookies } from 'cookie';
import type { Response } from 'express';
import { DAY } from '../clock.ts';

export type Language = 'en' | 'zh';

const COOKIE = 'kb_lang';

/** The first language of ours in a list of tags, most wanted first. */
function firstIn(tags: unknown): Language | undefined {
  const found = typeof tags === 'string' ? /(?:^|[\s,])(en|zh)\b/i.exec(tags) : null;
  return found?.[1]?.toLowerCase() as Language | undefined;
}

/** `lang` comes from the link on each page, and `ui_locales` from a client that knows. */
function askedFor({ url = '' }: IncomingMessage): Language | undefined {
  const query = new URLSearchParams(url.split('?')[1]);
  return firstIn(query.get('lang') ?? query.get('ui_locales'));
}

export function languageOf(request: IncomingMessage): Language {
  const { cookie = '', 'accept-language': accepted } = request.headers;
  return askedFor(request) ?? firstIn(parseCookies(cookie)[COOKIE]) ?? firstIn(accepted) ?? 'en';
}

export function rememberLanguage(request: IncomingMessage, response: Response): void {
  const language = askedFor(request);
  if (language) response.cookie(COOKIE, language, { sameSite: 'lax', maxAge: 365 * DAY * 1000 });
}
