import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Frame({ icon: Icon, title, aside, children }: Props): ReactNode {
  return (
    <div className="card" role="group" aria-label={title}>
      <div className="card-title">
        <Icon />
        <h2>{title}</h2>
        <small>{aside}</small>
      </div>
      {children}
    </div>
  );
}
