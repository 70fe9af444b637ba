import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds apps/, skills/ and sample/: a checkout, or the installed package. */
export const installRoot = fileURLToPath(new URL('../../..', import.meta.url));

export function requireCheckout(): void {
  if (existsSync(join(installRoot, 'pnpm-workspace.yaml'))) return;
  throw new Error('This command changes source files, so run it in a clone of the repository.');
}
