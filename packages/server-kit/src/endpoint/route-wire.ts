import type { AuditResult } from '@kb/auth-audit';

/** Where a route's reply names, as JSON in base64url, the documents and tickets for the audit record. */
export const TOUCHED_HEADER = 'x-audit-touched';

/** People's sessions live on the gateway's origin, so nothing that a server sends may run on it. */
export const INERT_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "sandbox; default-src 'none'",
  'x-content-type-options': 'nosniff',
};

/** Whether a body's type says that it is a file. Unless told, `fetch` calls JSON text, and curl a form. */
export const isFileType = (type = ''): boolean =>
  !/^$|json|^text\/plain|^application\/x-www-form-urlencoded/i.test(type);

/** What a route's status is called in the audit log and in metrics, by its server and the gateway alike. */
export function resultOfStatus(status: number): AuditResult {
  if (status < 400) return 'ok';
  if (status === 401) return 'unauthenticated';
  if (status === 429) return 'rate_limited';
  if ([400, 413, 415, 422].includes(status)) return 'invalid';
  // What a person may not see is answered as missing, so a 404 can be a refusal as much as a 403 is.
  if (status < 500) return 'denied';
  return [502, 503, 504].includes(status) ? 'unavailable' : 'error';
}
