/** A failure that the person can be told about as it is. */
export class AgentError extends Error {
  override name = 'AgentError';
  readonly code: 'signed_out' | 'gateway' | 'tool' | 'model' | 'budget' | 'skill' | 'bad_question';

  constructor(code: AgentError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
