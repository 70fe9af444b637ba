/** Runs `work`, and throws `tooLate()` once it has taken too long. Its signal aborts at that moment. */
export async function withDeadline<T>(
  deadlineMs: number,
  tooLate: () => Error,
  work: (signal: AbortSignal) => T | Promise<T>,
): Promise<T> {
  const abort = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      const late = tooLate();
      reject(late);
      abort.abort(late);
    }, deadlineMs);
  });
  try {
    return await Promise.race([work(abort.signal), deadline]);
  } finally {
    clearTimeout(timer);
  }
}
