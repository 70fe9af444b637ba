import { type Contract, type Reply, RequestError, type RouteInput } from '@kb/api';
import { queueEn } from '../../words/queue-en.ts';
import { queueZh } from '../../words/queue-zh.ts';
import { callLibrary } from '../requests.ts';

/** As `callLibrary`, and a refusal that only the queue gives gets its sentence. */
export async function callQueue<C extends Contract>(
  contract: C,
  input: RouteInput<C>,
): Promise<Reply<C>> {
  try {
    return await callLibrary(contract, input);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const { error: code, values = {} } = error.failure;
    const [en, zh] = [queueEn, queueZh].map(({ refusals }) => refusals[code]?.(values));
    if (en && zh) error.failure.for_person = { en, zh };
    throw error;
  }
}
