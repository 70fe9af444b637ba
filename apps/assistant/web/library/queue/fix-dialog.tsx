import type { QuestionItem, RatingItem } from '@kb/api/queue';
import { type ReactNode, useState } from 'react';
import { CancelButton, Dialog } from '../../parts/dialog.tsx';
import { Notice } from '../../parts/notice.tsx';
import { useAction } from '../../parts/use-action.tsx';
import type { queueEn } from '../../words/queue-en.ts';

/** What an owner has just done, for the page to say. */
export interface Done {
  what: keyof typeof queueEn.done;
  undo?: () => Promise<unknown>;
}

export interface FixProps {
  item: QuestionItem | RatingItem;
  onDone: (done: Done) => void;
  onClose: () => void;
}

interface Props extends Omit<FixProps, 'item'> {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** What the form still lacks. It is said when the button is pressed. */
  lacks?: string | false;
  save: () => Promise<Done>;
  children: ReactNode;
}

/** The form around a fix. It stays open, with all that was typed, if the fix is refused. */
export function FixDialog({
  title,
  action,
  lacks,
  save,
  onDone,
  onClose,
  children,
}: Props): ReactNode {
  const { run, isBusy, problem } = useAction();
  const [wasTried, setTried] = useState(false);

  async function submit(): Promise<void> {
    const done = await save();
    onClose();
    onDone(done);
  }

  return (
    <Dialog title={title} place="right" onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          setTried(true);
          if (!lacks) run(submit);
        }}
      >
        {children}
        {wasTried && lacks ? <Notice tone="bad">{lacks}</Notice> : problem}
        <div className="buttons">
          <button className="primary" disabled={isBusy}>
            {action}
          </button>
          <CancelButton />
        </div>
      </form>
    </Dialog>
  );
}
