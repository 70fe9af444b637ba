import { createHmac, hkdfSync } from 'node:crypto';
import { EncryptJWT, jwtDecrypt } from 'jose';
import type { ShownAnswer } from './shown-answer.ts';

/** An answer is padded to a multiple of this many bytes, or its length would match one turn's. */
const PADDED_TO = 4096;

interface Sealed {
  document: string;
  answer?: ShownAnswer;
}

/**
 * What ties a rating to its turn is this service's secret, which is not in the database. So the
 * service can find a person's ratings from their turns, and no query on the tables can.
 */
export interface RatingKeys {
  /** Differs for each rating, so that one person's ratings cannot be grouped either. */
  idOf: (owner: string, turn: string) => string;
  /** Names a rating in the owners' queue, which another service stores. It gives no clue to `id`. */
  itemOf: (id: string) => string;
  /** A rarely cited document would match the one turn that cites it, so these are encrypted. */
  seal: (document: string, answer?: ShownAnswer) => Promise<string>;
  /** Empty for what another secret sealed. */
  open: (sealed: string) => Promise<Sealed>;
}

export function ratingKeys(secret: string): RatingKeys {
  const keyFor = (purpose: string): Uint8Array =>
    new Uint8Array(hkdfSync('sha256', secret, '', purpose, 32));
  const [idKey, documentKey] = [keyFor('rating id'), keyFor('rated document')];
  const itemKey = keyFor('queue item');
  return {
    idOf: (owner, turn) =>
      createHmac('sha256', idKey)
        .update(JSON.stringify([owner, turn]))
        .digest('base64url'),
    itemOf: (id) => `rating-${createHmac('sha256', itemKey).update(id).digest('hex').slice(0, 24)}`,
    seal(document, answer) {
      const size = Buffer.byteLength(JSON.stringify({ document, answer }));
      const padding = answer && ' '.repeat(PADDED_TO - (size % PADDED_TO));
      return new EncryptJWT({ document, answer, padding })
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(documentKey);
    },
    open: (sealed) =>
      jwtDecrypt<Sealed>(sealed, documentKey).then(
        ({ payload: { document, answer } }) => ({ document, answer }),
        () => ({ document: '' }),
      ),
  };
}
