import { AgentError } from '@kb/agent';
import { OutboundError } from '@kb/runtime';
import type { ErrorRequestHandler } from 'express';
import { z } from 'zod';
import type { Failure } from './api.ts';

/** A request turned down, with a message that the person may read. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const signedOut = (): AgentError =>
  new AgentError('signed_out', 'Your sign-in has ended. Sign in again.');

export function parseRequest<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal(400, 'invalid_request', z.prettifyError(parsed.error));
}

const STATUS = {
  signed_out: 401,
  bad_question: 400,
  tool: 422,
  budget: 422,
  gateway: 502,
  model: 502,
};

/** What to tell the person about an error, unless it is one that nobody foresaw. */
export function explain(error: unknown): { status: number; failure: Failure } | undefined {
  const told = (status: number, code: string, message: string): ReturnType<typeof explain> => ({
    status,
    failure: { error: code, error_description: message },
  });
  if (error instanceof Refusal) return told(error.status, error.code, error.message);
  if (error instanceof AgentError) return told(STATUS[error.code], error.code, error.message);
  if (error instanceof OutboundError)
    return told(502, 'gateway', 'The gateway is not answering. Try again in a minute.');
  return undefined;
}

export const refusalAsJson: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  const known = explain(error);
  if (!known || response.headersSent) return next(error);
  response.status(known.status).json(known.failure);
};
