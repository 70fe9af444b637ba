import { AgentError, agentFailureWords } from '@kb/agent';
import type { Language } from '@kb/agent/reply';

const SETUP = { en: 'For whoever set up the model:', zh: '供配置模型的人参考：' };

/** For `.catch`: throws a failure to answer as a sentence in the language of the question. */
export function failIn(language: Language): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof AgentError)) throw error;
    const lines = [error.forPerson?.[language] ?? agentFailureWords[language][error.code]];
    // This terminal's own settings name the model, and no log would keep the cause.
    if (error.code === 'model' || error.code === 'budget')
      lines.push(`${SETUP[language]} ${error.message}`);
    throw new Error(lines.join('\n'), { cause: error });
  };
}
