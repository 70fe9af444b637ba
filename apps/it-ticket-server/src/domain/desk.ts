import type { Logger } from '@kb/runtime';
import type { Ledger } from './ledger.ts';
import type { TicketSystem } from './ticket-system.ts';

/** What the tools depend on. */
export interface Desk {
  system: TicketSystem;
  ledger: Ledger;
  log: Logger;
  sharedWith: 'department' | 'nobody';
}
