import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import express from 'express';
import { z } from 'zod';
import type { Rejection } from './rejections.ts';
import { brokenLimit } from './value-limits.ts';

/** docs/gateway.md states this limit for users. */
const MAX_BODY_BYTES = 256 * 1024;

const parseJson = promisify(
  express.json({ limit: MAX_BODY_BYTES, type: () => true, inflate: false }),
);

/** Reads one JSON-RPC message, or says which limit it breaks. */
export async function readBody(
  request: IncomingMessage & { body?: unknown },
  response: ServerResponse,
): Promise<{ body?: unknown; problem?: Rejection }> {
  try {
    await parseJson(request, response);
  } catch (error) {
    const tooLarge = z.object({ status: z.literal(413) }).safeParse(error).success;
    return {
      problem: tooLarge
        ? {
            ...invalid('too_large', `The request is over ${MAX_BODY_BYTES / 1024} KB.`),
            status: 413,
          }
        : {
            ...invalid('bad_json', 'The body is not a JSON object in UTF-8.'),
            code: ProtocolErrorCode.ParseError,
          },
    };
  }

  const { body } = request;
  // Batches left the protocol in 2025, and one would carry many calls past a single check.
  if (Array.isArray(body)) {
    return {
      problem: invalid('batch', 'JSON-RPC batches are not accepted. Send one request at a time.'),
    };
  }
  const broken = brokenLimit(body);
  return { body, problem: broken === undefined ? undefined : invalid('over_limit', broken) };
}

function invalid(reason: string, message: string): Rejection {
  return { status: 400, result: 'invalid', reason, message };
}
