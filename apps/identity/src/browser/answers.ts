import { Refusal } from '@kb/runtime';
import type { ErrorRequestHandler, Request } from 'express';
import type { Branding } from '../pages/branding.ts';
import { sendPage } from '../pages/layout.ts';
import { problemPage } from '../pages/problem.ts';
import type { BrowserSessions } from './session.ts';

export function wantsJson(request: Request): boolean {
  return Boolean(request.is('json')) || request.accepts('html', 'json') === 'json';
}

/** Shows a refusal to a person as a page, and passes it on for a script. */
export function refusalAsPage(branding: Branding, sessions: BrowserSessions): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (!(error instanceof Refusal) || wantsJson(request)) return next(error);
    const { status, code, message } = error;
    const wrongAccount = code === 'no_such_approval';
    const switchUrl = wrongAccount ? sessions.signInUrl(request.path, { afresh: true }) : undefined;
    sendPage(response.status(status), branding, problemPage(code, message, switchUrl));
  };
}
