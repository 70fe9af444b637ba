/** The body of every refusal, whichever service on the way made it. */
export interface Failure {
  /** A stable code, such as `conflict`. The page has a sentence for each, in each language. */
  error: string;
  /** For programs and administrators, in English. */
  error_description: string;
  /** What the page's sentence needs, such as a limit or a name. */
  values?: Record<string, unknown>;
  /** The sentence to show, where the page's own for the code would say too little. */
  for_person?: Record<'en' | 'zh', string>;
  /** The change may have been made, so look before repeating it. */
  outcome_unknown?: true;
}

/** Without zod, which the chat would otherwise have to load for this alone. */
const isFailure = (body: unknown): body is Failure =>
  body instanceof Object && 'error' in body && typeof body.error === 'string';

/** A refusal, as a client throws it. */
export class RequestError extends Error {
  override name = 'RequestError';
  readonly status: number;
  readonly failure: Failure;

  constructor(status: number, failure: Failure) {
    super(failure.error_description);
    this.status = status;
    this.failure = failure;
  }

  static async from(response: Response): Promise<RequestError> {
    const { status } = response;
    const body: unknown = await response.json().catch(() => undefined);
    // A proxy in front of the gateway may have a lower limit, and answers with a page of its own.
    const error = status === 413 ? 'too_large' : 'server_error';
    const error_description = `The server answered ${status}.`;
    return new RequestError(status, { error, error_description, ...(isFailure(body) && body) });
  }
}
