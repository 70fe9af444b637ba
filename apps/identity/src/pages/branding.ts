import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { ConfigError, messageOf } from '@kb/runtime';
import type { IdentityConfig } from '../settings.ts';

export interface Branding {
  name: string;
  logo: { extension: string; bytes: Buffer };
}

const DEFAULT_LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#2456d6"/><path d="M9 10h14M9 16h14M9 22h8" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/></svg>`;

export function loadBranding({
  KB_COMPANY_NAME: name,
  KB_COMPANY_LOGO: path,
}: IdentityConfig): Branding {
  if (!path) return { name, logo: { extension: '.svg', bytes: Buffer.from(DEFAULT_LOGO) } };
  try {
    return { name, logo: { extension: extname(path), bytes: readFileSync(path) } };
  } catch (cause) {
    throw new ConfigError(`KB_COMPANY_LOGO must be an image file: ${messageOf(cause)}`, { cause });
  }
}
