import { useEffect, useRef, useState } from 'react';

/**
 * Takes files that are dropped anywhere on the page, since a browser would open one that missed its
 * target. It says whether some are being held over the page.
 */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFiles);
  useEffect(() => {
    latest.current = onFiles;
  });
  useEffect(() => {
    const unmounted = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setOver(type === 'dragover');
        if (type === 'drop') latest.current(Array.from(event.dataTransfer.files));
      };
      addEventListener(type, listener, { signal: unmounted.signal });
    }
    return () => unmounted.abort();
  }, []);
  return isOver;
}
