import { fileURLToPath } from 'node:url';

/** The folder that holds apps/, skills/ and sample/: a checkout, or the installed package. */
export const installRoot = fileURLToPath(new URL('../../..', import.meta.url));
