import type { Fields } from '@kb/server-kit';

/** The labels that the tools share. Each keeps those of the fields that it has. */
export const todoLabels = {
  todo_id: { en: 'Todo number', zh: '待办编号' },
  title: { en: 'Title', zh: '标题' },
  due: { en: 'Due', zh: '截止时间' },
  priority: {
    en: 'Priority',
    zh: '优先级',
    values: {
      low: { en: 'Low', zh: '低' },
      medium: { en: 'Medium', zh: '中' },
      high: { en: 'High', zh: '高', tone: 'warn' },
    },
  },
  done: { en: 'Finished', zh: '已完成' },
  priority_raised: {
    en: 'It is due within a day, so its priority was raised from low to medium.',
    zh: '此待办将在一天内到期，优先级已从低调为中。',
    show: 'warning',
  },
} satisfies Fields;
