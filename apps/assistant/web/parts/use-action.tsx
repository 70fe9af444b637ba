import { type ReactNode, useRef, useState } from 'react';
import type { Failure } from '../../src/api.ts';
import { failureOf } from '../client.ts';
import { FailureNotice } from './notice.tsx';

interface Action {
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  /** A notice, if the last run failed. */
  problem: ReactNode;
}

/** Runs what a button asks for, one at a time. */
export function useAction(): Action {
  // State lags a render behind, and the second click of a double click can come before that.
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  function run(work: () => Promise<unknown>): void {
    if (isRunning.current) return;
    setBusy((isRunning.current = true));
    setFailure(undefined);
    work()
      .catch((error: unknown) => setFailure(failureOf(error)))
      .finally(() => setBusy((isRunning.current = false)));
  }
  return { run, isBusy, problem: failure && <FailureNotice failure={failure} /> };
}
