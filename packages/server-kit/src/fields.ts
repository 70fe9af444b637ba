import { type MaskKind, masks, sanitiseUntrusted } from '@kb/auth-audit';
import { z } from 'zod';

/** An output field that is masked as the output is parsed, so no later step sees its full value. */
export function masked(kind: MaskKind): z.ZodString {
  return z.string().overwrite(masks[kind]);
}

/** An output field that someone other than the caller may have written, such as a ticket's text. */
export function untrusted(): z.ZodString {
  return z.string().overwrite(sanitiseUntrusted);
}
