import { BookOpen, CalendarDays, LifeBuoy, Sparkles, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Abilities } from '../../src/api.ts';
import { useWords } from '../preferences.tsx';

const ICONS = {
  book: BookOpen,
  calendar: CalendarDays,
  wallet: Wallet,
  help: LifeBuoy,
  sparkles: Sparkles,
};

interface Props {
  name: string;
  suggestions: Abilities['suggestions'];
  onAsk: (question: string) => void;
}

export function Welcome({ name, suggestions, onAsk }: Props): ReactNode {
  const { t, language } = useWords();
  return (
    <div className="column welcome">
      <h1>{t.chat.greeting(name)}</h1>
      <p className="lead">{t.chat.lead}</p>
      <div className="suggestions">
        {suggestions.map(({ icon, topic, message }) => {
          const Icon = ICONS[icon];
          return (
            <button key={message.en} onClick={() => onAsk(message[language])}>
              <span className="avatar">
                <Icon />
              </span>
              <span>
                <small>{topic[language]}</small>
                {message[language]}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
