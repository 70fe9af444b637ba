import type { Toolbox } from '@kb/agent';
import type { Reply } from '@kb/agent/reply';
import type { Failure } from './api.ts';

/** Notices when the gateway turns down a call that an answer needed. */
export interface RefusalWatch {
  watching: (toolbox: Toolbox) => Toolbox;
  /** Why the question was refused, unless `reply` has something to show in spite of that. */
  refusalOf: (reply?: Reply) => Failure | undefined;
}

export function watchRefusals(): RefusalWatch {
  let refusal: Failure | undefined;
  return {
    watching: (toolbox) => ({
      ...toolbox,
      async call(...call) {
        const result = await toolbox.call(...call);
        if (result.failure === 'rate_limited' || result.failure === 'denied') {
          const error = result.failure === 'denied' ? 'forbidden' : 'rate_limited';
          refusal = { error, error_description: result.text };
        }
        return result;
      },
    }),
    refusalOf(reply) {
      if (reply?.answered || reply?.related?.length) return undefined;
      // A model that was denied one tool may still have something of use to say.
      return refusal?.error === 'forbidden' && reply?.style === 'written' ? undefined : refusal;
    },
  };
}
