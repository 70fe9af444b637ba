import { useState } from 'react';
import { useLeaveWarning } from './use-leave-warning.ts';

/** In memory only, so that it ends with the sign-in. */
const kept = new Map<string, unknown>();

type Update<T> = T | ((now: T | undefined) => T | undefined);

/** What someone has typed and not saved. It is still there after a visit to another page of the app. */
export function useKept<T extends object>(
  key: string,
): [T | undefined, (update?: Update<T>) => void] {
  const current = (): T | undefined => kept.get(key) as T | undefined;
  const [value, setValue] = useState(current);
  useLeaveWarning(value !== undefined);
  return [
    value,
    (update) => {
      kept.set(key, typeof update === 'function' ? update(current()) : update);
      setValue(current);
    },
  ];
}
