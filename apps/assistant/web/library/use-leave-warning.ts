import { useEffect } from 'react';

const warn = (event: Event): void => event.preventDefault();

/** Has the browser ask before the tab is closed or reloaded, while something would be lost. */
export function useLeaveWarning(wouldLose: boolean): void {
  useEffect(() => {
    if (!wouldLose) return undefined;
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [wouldLose]);
}
