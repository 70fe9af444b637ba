import { AgentError, agentFailureWords } from '@kb/agent';
import type { Language } from '@kb/agent/reply';

const SETUP = { en: 'For whoever set this up:', zh: '供配置人员参考：' };

/** For `.catch`: throws a failure to answer as a sentence in the language of the question. */
export function failIn(language: Language): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof AgentError)) throw error;
    const lines = [error.forPerson?.[language] ?? agentFailureWords[language][error.code]];
    // This terminal's own settings name the model and the Skills, and no log would keep the cause.
    if (['model', 'budget', 'skill'].includes(error.code))
      lines.push(`${SETUP[language]} ${error.message}`);
    throw new Error(lines.join('\n'), { cause: error });
  };
}
