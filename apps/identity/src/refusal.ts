import { Refusal } from '@kb/runtime';
import type { ErrorRequestHandler } from 'express';

/** Answers in OAuth's error format. */
export const refusalAsJson: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  if (!(error instanceof Refusal)) return next(error);
  response.status(error.status).json({ error: error.code, error_description: error.message });
};
