import type { ReactNode } from 'react';
import { CancelButton, Dialog } from '../parts/dialog.tsx';
import { useAction } from '../parts/use-action.tsx';

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  isDangerous?: boolean;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a step that other people will notice. It stays open if the step is refused. */
export function Confirm({
  title,
  action,
  isDangerous,
  onConfirm,
  onClose,
  children,
}: Props): ReactNode {
  const { run, isBusy, problem } = useAction();
  return (
    <Dialog title={title} place="centre" onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => onConfirm().then(onClose));
        }}
      >
        {children}
        {problem}
        <div className="buttons">
          <button className={isDangerous ? 'danger' : 'primary'} disabled={isBusy}>
            {action}
          </button>
          <CancelButton />
        </div>
      </form>
    </Dialog>
  );
}
