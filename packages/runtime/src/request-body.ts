import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import { MEGABYTE, tooLarge } from '@kb/api';
import { Refusal } from './refusal.ts';

/** Bodies are held in memory until they are answered. Past this, large ones wait their turn. */
const MAX_HELD_BYTES = 128 * MEGABYTE;

let heldBytes = 0;

/**
 * A request's body. One past the limit is refused at once: by its stated length, or else by the first
 * byte too many. Express's own parsers would first wait for all the rest of it.
 */
export function readRequestBody(
  request: IncomingMessage,
  response: ServerResponse,
  maxBytes: number,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const { 'content-length': stated, 'content-encoding': encoding = 'identity' } = request.headers;
    if (encoding !== 'identity')
      return reject(new Refusal(415, 'compressed', 'Send the body uncompressed.'));
    if (Number(stated) > maxBytes) return reject(pastLimit(maxBytes));

    const chunks: Buffer[] = [];
    let size = 0;
    function keep(chunk: Buffer): void {
      size += chunk.length;
      heldBytes += chunk.length;
      chunks.push(chunk);
      if (size > maxBytes) giveUp(pastLimit(maxBytes));
      else if (size > MEGABYTE && heldBytes > MAX_HELD_BYTES)
        giveUp(new Refusal(429, 'overloaded', 'Too much is being uploaded. Try again shortly.'));
    }
    function giveUp(refusal: Refusal): void {
      request.off('data', keep);
      heldBytes -= size;
      size = chunks.length = 0;
      reject(refusal);
    }
    const cutShort = (): void =>
      giveUp(new Refusal(400, 'incomplete', 'The body did not arrive whole.'));

    request.on('data', keep);
    finished(request, (error) => (error ? cutShort() : resolve(Buffer.concat(chunks.splice(0)))));
    // After a whole body, this only gives back its share of the memory.
    finished(response, cutShort);
  });
}

function pastLimit(maxBytes: number): Refusal {
  const { error, error_description, values } = tooLarge(maxBytes);
  return new Refusal(413, error, error_description, values);
}
