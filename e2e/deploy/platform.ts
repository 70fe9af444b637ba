/** What deploy/drill/fault.mjs can do to the canary. */
export type Fault = 'broken' | 'slow' | 'none';

/** Two replicas of every service, somewhere, as the canary drill needs them. */
export interface Platform {
  origin: string;
  /** Replaces the canary of kb-server, and waits until only the new one runs. */
  deployCanary: (fault: Fault) => Promise<void>;
  /** Restarts every replica of every service, never both of one at once. */
  restartInTurn: () => Promise<void>;
  stop: () => Promise<unknown>;
}
