import { promisify } from 'node:util';
import express from 'express';
import { Refusal } from '../refusal.ts';
import type { Visit } from './guard.ts';

const MAX_BODY_MB = 32;
const parseRaw = promisify(
  express.raw({ type: () => true, limit: `${MAX_BODY_MB}mb`, inflate: false }),
);
const parseJson = promisify(express.json({ type: () => true, inflate: false }));

/** A body is read only after the checks, so that a stranger cannot make the gateway hold one. */
export async function readBytes({ request, response }: Visit): Promise<Buffer | undefined> {
  await parseRaw(request, response).catch(() => {
    throw new Refusal(
      'invalid',
      'too_large',
      `The body must be complete, uncompressed and at most ${MAX_BODY_MB} MB.`,
    );
  });
  return request.body as Buffer | undefined;
}

export async function readJson({ request, response }: Visit): Promise<unknown> {
  await parseJson(request, response).catch(() => {
    throw new Refusal('invalid', 'bad_json', 'The body must be a JSON object of at most 100 KB.');
  });
  return request.body ?? {};
}
