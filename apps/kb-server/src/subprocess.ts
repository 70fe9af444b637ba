import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { messageOf } from '@kb/runtime';

type Reply = { id: number; value?: unknown; error?: string };

/** The process died or was stopped, so the request has no answer. */
export class SubprocessError extends Error {
  override name = 'SubprocessError';
}

export interface Subprocess<Request, Result> {
  /** Starts the process if none is running. */
  call(request: Request): Promise<Result>;
  stop(): void;
}

/**
 * Runs `src/**\/NAME.worker.ts` as a process. Unlike a thread, one can be killed in the middle of
 * native code, and can run out of memory without taking the server with it.
 */
export function subprocess<Request, Result>(
  name: string,
  execArgv: string[] = [],
): Subprocess<Request, Result> {
  type Waiting = Map<number, (reply: Reply | SubprocessError) => void>;
  let running: { child: ChildProcess; waiting: Waiting } | undefined;
  let lastId = 0;

  function start(): NonNullable<typeof running> {
    const path = createRequire(import.meta.url).resolve(`#workers/${name}`);
    // On stdio, stdout belongs to the protocol.
    const child = fork(path, {
      execArgv,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const waiting: Waiting = new Map();
    const fail = (): void => {
      if (running?.child === child) running = undefined;
      for (const settle of waiting.values())
        settle(new SubprocessError(`The ${name} process stopped.`));
    };
    child.on('message', (reply: Reply) => waiting.get(reply.id)?.(reply));
    child.on('exit', fail).on('error', fail);
    return { child, waiting };
  }

  return {
    call: (request) =>
      new Promise((resolve, reject) => {
        const { child, waiting } = (running ??= start());
        const id = ++lastId;
        waiting.set(id, (reply) => {
          waiting.delete(id);
          if (reply instanceof SubprocessError) reject(reply);
          else if (reply.error === undefined) resolve(reply.value as Result);
          else reject(new Error(reply.error));
        });
        child.send({ id, request });
      }),
    stop() {
      running?.child.kill('SIGKILL');
      running = undefined;
    },
  };
}

/** The other end: answers the parent's calls, and exits with it. */
export function serveParent<Request>(answer: (request: Request) => Promise<unknown>): void {
  process.on('message', ({ id, request }: { id: number; request: Request }) => {
    const send = (reply: Reply): unknown => process.connected && process.send?.(reply);
    answer(request).then(
      (value) => send({ id, value }),
      (error: unknown) => send({ id, error: messageOf(error) }),
    );
  });
  process.on('disconnect', () => process.exit(0));
  // Ctrl-C reaches the whole process group. The parent decides when this one ends.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
}
