import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useWords } from '../preferences.tsx';
import { IconButton } from './icon-button.tsx';

interface Props {
  title: ReactNode;
  /** In the middle, or along an edge. */
  place: 'centre' | 'left' | 'right';
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog. The browser traps focus in it, closes it on Escape and gives focus back. */
export function Dialog({ title, place, onClose, children }: Props): ReactNode {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={place}
      aria-labelledby={titleId}
      onClose={({ target }) => target === dialog.current && onClose()}
      onMouseDown={({ target }) => target === dialog.current && dialog.current.close()}
    >
      <div className="dialog-inside">
        <div className="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t.close} onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Closes the dialog that it is in, so that the browser gives focus back. */
export function CancelButton(): ReactNode {
  const { t } = useWords();
  return (
    <button type="button" onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
      {t.cancel}
    </button>
  );
}
