import { BookOpen, CalendarDays, LifeBuoy, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../preferences.tsx';

const TOPICS = [
  ['search_kb', BookOpen],
  ['get_my_leave_balance', CalendarDays],
  ['get_my_payslip_summary', Wallet],
  ['create_ticket', LifeBuoy],
] as const;

interface Props {
  name: string;
  /** A question is suggested only to those who have its tool. */
  tools: string[];
  onAsk: (question: string) => void;
}

export function Welcome({ name, tools, onAsk }: Props): ReactNode {
  const { t } = useWords();
  return (
    <div className="column welcome">
      <h1>{t.chat.greeting(name)}</h1>
      <p className="lead">{t.chat.lead}</p>
      <div className="suggestions">
        {TOPICS.filter(([tool]) => tools.includes(tool)).map(([tool, Icon]) => {
          const [topic, question = ''] = t.chat.suggestions[tool];
          return (
            <button key={tool} onClick={() => onAsk(question)}>
              <span className="avatar">
                <Icon />
              </span>
              <span>
                <small>{topic}</small>
                {question}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
