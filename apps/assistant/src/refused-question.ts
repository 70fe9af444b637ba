import { failureTexts, type Toolbox } from '@kb/agent';
import type { Language, Reply } from '@kb/agent/reply';
import type { Failure } from './api.ts';

/** Notices when the gateway turns down a call that an answer needed. */
export interface RefusalWatch {
  watching: (toolbox: Toolbox) => Toolbox;
  /** Why the question was refused, unless `reply` has something to show in spite of that. */
  refusalOf: (reply?: Reply) => Failure | undefined;
}

const notKept = ({ en, zh }: Record<Language, string>): Record<Language, string> => ({
  en: `That was too many questions, so this one was not kept. ${en}`,
  zh: `提问过于频繁，这个问题没有保存。${zh}`,
});

export function watchRefusals(): RefusalWatch {
  let refusal: Failure | undefined;
  return {
    watching: (toolbox) => ({
      ...toolbox,
      async call(...call) {
        const result = await toolbox.call(...call);
        const told = { error_description: result.text, for_person: failureTexts(result) };
        if (result.failure === 'denied') refusal = { ...told, error: 'forbidden' };
        if (result.failure === 'rate_limited')
          refusal = { ...told, error: 'rate_limited', for_person: notKept(told.for_person) };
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
