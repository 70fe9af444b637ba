import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

type Props = ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({
  icon: Icon,
  label,
  className = 'quiet',
  ...button
}: Props): ReactNode {
  return (
    <button
      type="button"
      className={`icon ${className}`}
      aria-label={label}
      title={label}
      {...button}
    >
      <Icon />
    </button>
  );
}
