import type { Caller } from '@kb/auth-audit';

/** What is known of a person or a machine, whichever client they use. */
export type Account = Omit<Caller, 'clientId' | 'scopes' | 'actor' | 'expiresAt'>;
