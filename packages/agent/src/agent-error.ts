import type { Language } from './reply.ts';

/**
 * A failure that was foreseen. The message is for a log or an administrator. The person gets
 * `forPerson`, or else the sentence that `agentFailureWords` has for the code.
 */
export class AgentError extends Error {
  override name = 'AgentError';
  readonly code: 'signed_out' | 'gateway' | 'tool' | 'model' | 'budget' | 'skill' | 'bad_question';
  readonly forPerson?: Record<Language, string>;

  constructor(
    code: AgentError['code'],
    message: string,
    options?: ErrorOptions & Pick<AgentError, 'forPerson'>,
  ) {
    super(message, options);
    this.code = code;
    this.forPerson = options?.forPerson;
  }
}
