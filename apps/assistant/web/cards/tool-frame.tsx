import { type FilledCard, titleIn } from '@kb/agent/card';
import {
  CalendarDays,
  FileText,
  LifeBuoy,
  ListChecks,
  MessageSquare,
  SquarePen,
  Ticket,
  Trash2,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../preferences.tsx';
import { Frame } from './frame.tsx';

/** What every kind of card is given. */
export interface CardProps {
  card: FilledCard;
  /** The card's address under /app. */
  path: string;
  /** Shows a state of the card that the server already holds. */
  onChange: (card: FilledCard) => void;
}

const ICONS = {
  calendar: CalendarDays,
  wallet: Wallet,
  ticket: Ticket,
  help: LifeBuoy,
  list: ListChecks,
  message: MessageSquare,
  trash: Trash2,
};

interface Props extends Pick<CardProps, 'card'> {
  /** The tool's, unless given. */
  title?: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function ToolFrame({ card: { about }, title, aside, children }: Props): ReactNode {
  const { language } = useWords();
  const usual = about.write ? SquarePen : FileText;
  return (
    <Frame
      icon={about.display.icon ? ICONS[about.display.icon] : usual}
      title={title ?? titleIn(about, language)}
      aside={aside}
    >
      {children}
    </Frame>
  );
}
