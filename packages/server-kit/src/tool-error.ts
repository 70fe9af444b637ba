import type { ForPerson } from './endpoint/call.ts';

/**
 * An expected failure, told twice. The message guides the model: what happened, why, and which call
 * to make next. `forPerson` is what the chat shows, so it names no tool, argument or setting.
 * Without it, the person reads a general sentence for this kind of failure.
 *
 * ```ts
 * throw new ToolError('not_found', 'No such room. Call list_rooms for the ids.', {
 *   forPerson: { en: 'I could not find that room.', zh: '没有找到这间会议室。' },
 * });
 * ```
 */
export class ToolError extends Error {
  override name = 'ToolError';
  /** A stable word such as `not_found`, which the audit record keeps as its reason. */
  readonly code: string;
  readonly forPerson?: ForPerson;

  constructor(code: string, message: string, options?: ErrorOptions & { forPerson?: ForPerson }) {
    super(message, options);
    this.code = code;
    this.forPerson = options?.forPerson;
  }
}
