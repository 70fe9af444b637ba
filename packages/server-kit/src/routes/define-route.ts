import type { Contract, RouteRequest } from '@kb/api';
import type { Caller, Touched } from '@kb/auth-audit';
import type { Field } from '@kb/registry/display';
import type { z } from 'zod';

/** A download. It is always saved under its name, and never shown as a page. */
export interface FileReply {
  name: string;
  bytes: Uint8Array;
}

export interface RouteContext {
  caller: Caller;
  /** Aborts at the request's deadline. Pass it to outbound requests. */
  signal: AbortSignal;
  /**
   * Names documents or tickets in the audit record, whether the request then succeeds or not.
   * Give only ids that the server has made or found, never one just as the caller sent it.
   */
  touch: (touched: Touched) => void;
}

type Returned<C extends Contract> = C['reply'] extends 'file' ? FileReply : z.input<C['reply']>;

interface Handler<C extends Contract> {
  scope: string;
  /** 115 seconds unless given. A longer one is of no use, since the gateway waits 120. */
  deadlineMs?: number;
  /** Labels for its fields, by which bad input is explained to a person. */
  fields?: Record<string, Field>;
  /** Its body may hold NUL characters, since it cleans each text before storing it. */
  cleansText?: boolean;
  /** To refuse, throw `new Refusal(409, 'conflict', 'A sentence.', values)`, from @kb/runtime. */
  serve(request: RouteRequest<C>, context: RouteContext): Returned<C> | Promise<Returned<C>>;
}

/** A plain HTTP route under /api. registry.yaml says who may reach it through the gateway. */
export interface Route extends Omit<Handler<Contract>, 'serve'> {
  contract: Contract;
  serve(request: RouteRequest<Contract>, context: RouteContext): unknown;
}

export function defineRoute<C extends Contract>(contract: C, handler: Handler<NoInfer<C>>): Route {
  return { contract, ...handler };
}
