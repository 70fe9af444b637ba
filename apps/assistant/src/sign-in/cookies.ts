import { parse } from 'cookie';
import type { Request, Response } from 'express';

export interface Cookie {
  read: (request: Request) => string;
  write: (response: Response, value: string) => void;
  clear: (response: Response) => void;
}

/** A cookie that no script reads. Over HTTPS its prefix also stops a sibling subdomain from setting it. */
export function cookieAt(origin: string, baseName: string, seconds: number): Cookie {
  const secure = origin.startsWith('https:');
  const name = secure ? `__Host-${baseName}` : baseName;
  const options = { httpOnly: true, sameSite: 'lax', secure } as const;
  return {
    read: ({ headers }) => parse(headers.cookie ?? '')[name] ?? '',
    write: (response, value) =>
      void response.cookie(name, value, { ...options, maxAge: seconds * 1000 }),
    clear: (response) => void response.clearCookie(name, options),
  };
}
