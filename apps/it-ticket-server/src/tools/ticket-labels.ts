import type { Fields } from '@kb/server-kit';

export const ticketIdLabel = { en: 'Ticket', zh: '工单编号' };

/** How a ticket looks on a card, in a list or on its own. */
export const ticketLabels = {
  title: { show: 'title' },
  status: {
    en: 'Status',
    zh: '状态',
    show: 'badge',
    values: {
      all: { en: 'Any', zh: '全部' },
      open: { en: 'Open', zh: '待处理' },
      in_progress: { en: 'In progress', zh: '处理中' },
      resolved: { en: 'Resolved', zh: '已解决', tone: 'good' },
      closed: { en: 'Closed', zh: '已关闭', tone: 'good' },
    },
  },
  id: { show: 'byline' },
  priority: { show: 'byline' },
  created_at: { show: 'byline', format: 'date' },
  assignee: { show: 'byline' },
  updated_at: { show: 'hidden' },
  url: { show: 'hidden' },
} satisfies Fields;
