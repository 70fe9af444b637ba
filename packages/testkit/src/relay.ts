import { request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import { passOn } from '@kb/runtime';
import { serveOnLoopback } from './loopback.ts';

/** What to do with a request instead of relaying it. `cut` relays it, then drops the answer. */
export type Fault =
  | 'cut'
  | 'hang'
  | { status: number; headers?: Record<string, string>; body?: string };

export interface Relay {
  url: string;
  /** Each request so far, as `METHOD /path?query`. */
  seen: string[];
  /** Applies a fault to the next requests that match. */
  fail: (matching: RegExp, fault: Fault, times?: number) => void;
  /** Changes the address of every request that it relays. */
  rewrite: (change: (address: URL) => void) => void;
  /** Back to relaying faithfully. */
  reset: () => void;
  close: () => Promise<void>;
}

/** Stands between an adapter and an HTTP system, real or fake, and misbehaves when told to. */
export async function startRelay(target: string): Promise<Relay> {
  const seen: string[] = [];
  let faults: { matching: RegExp; fault: Fault; times: number }[] = [];
  let change: ((address: URL) => void) | undefined;

  function relay(request: IncomingMessage, response: ServerResponse, isCut: boolean): void {
    const address = new URL(target.replace(/\/$/, '') + request.url);
    change?.(address);
    if (!isCut)
      return passOn(request, response, address.origin, { path: address.pathname + address.search });
    const { method, headers } = request;
    const cut = (): unknown => response.destroy();
    const onward = forward(address, { method, headers, agent: false }, (answer) =>
      answer.resume().on('end', cut),
    );
    request.pipe(onward.on('error', cut));
  }

  const { url, close } = await serveOnLoopback((request, response) => {
    const line = `${request.method} ${request.url}`;
    seen.push(line);
    const { fault } = faults.find((rule) => rule.matching.test(line) && rule.times-- > 0) ?? {};
    if (typeof fault === 'object') response.writeHead(fault.status, fault.headers).end(fault.body);
    else if (fault !== 'hang') relay(request, response, fault === 'cut');
  });

  return {
    url,
    seen,
    fail: (matching, fault, times = Infinity) => void faults.push({ matching, fault, times }),
    rewrite: (next) => void (change = next),
    reset() {
      faults = [];
      change = undefined;
      seen.length = 0;
    },
    close,
  };
}
