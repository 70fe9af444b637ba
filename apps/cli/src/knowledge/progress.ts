import { notice } from '../output.ts';

/** Shows how far a long job is: at once, and then at most every two seconds. */
export function progressMeter(): (text: string) => void {
  let shownAt = -Infinity;
  return (text) => {
    if (performance.now() - shownAt < 2000) return;
    shownAt = performance.now();
    notice(text);
  };
}
