import { useWords } from '../../preferences.tsx';
import { queueEn } from '../../words/queue-en.ts';
import { queueZh } from '../../words/queue-zh.ts';

export const useQueueWords = (): typeof queueEn =>
  useWords().language === 'zh' ? queueZh : queueEn;
