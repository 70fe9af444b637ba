import { z } from 'zod';

/** An HTTP request that is turned down for a reason which its sender may read. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: number;
  readonly code: string;
  /** What a page needs to say it in the person's own language, such as a limit or a name. */
  readonly values?: Record<string, unknown>;

  constructor(status: number, code: string, message: string, values?: Record<string, unknown>) {
    super(message);
    this.status = status;
    this.code = code;
    this.values = values;
  }
}

export function parseRequest<T extends z.ZodType>(schema: T, input: unknown): z.output<T> {
  const parsed = schema.safeParse(input ?? {});
  if (parsed.success) return parsed.data;
  throw new Refusal(400, 'invalid_request', z.prettifyError(parsed.error));
}
