import type { Environment } from '@kb/runtime';
import type { Relay } from '@kb/testkit';
import type { Person } from '../domain/ticket-system.ts';

export interface SystemUnderTest {
  env: () => Environment;
  /** Someone new, who has an account in the system and no tickets. */
  addPerson: () => Promise<Person>;
}

export interface RemoteSystemUnderTest extends SystemUnderTest {
  relay: () => Relay;
  secrets: () => string[];
  /** What the help desk does in its own system. */
  comment: (id: string, text: string, isPublic: boolean) => Promise<unknown>;
  resolve: (id: string) => Promise<unknown>;
  makeConfidential: (id: string) => Promise<unknown>;
  /** Makes a search return everyone's tickets, as a filter that the system ignores would. */
  dropFilters: (address: URL) => void;
}
