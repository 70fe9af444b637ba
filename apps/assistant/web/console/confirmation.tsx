import { putConfirmation } from '@kb/api/sources';
import { type ReactNode, useState } from 'react';
import { callRoute } from '../client.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Notice } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';

interface Props {
  source: string;
  confirm: 'deletion' | 'opening';
  onDone: () => void;
}

/** A button by which an admin says that what looked like a slip was meant. It names the documents first. */
export function Confirmation({ source, confirm, onDone }: Props): ReactNode {
  const { t } = useWords();
  const words = t.console.confirmations[confirm];
  const [shown, setShown] = useState<{ paths: string[]; hasChanged?: true }>();
  const { run, problem } = useAction();
  const send = async (dry_run: boolean): Promise<string[]> =>
    (await callRoute(putConfirmation, { query: { source, confirm, dry_run } })).paths;

  async function carryOut(seen: Set<string>): Promise<void> {
    // The dialog may have stood open while another restriction was lost.
    const paths = await send(true);
    if (paths.some((path) => !seen.has(path))) return setShown({ paths, hasChanged: true });
    await send(false);
    setShown(undefined);
    onDone();
  }

  return (
    <>
      <button
        className="link"
        onClick={() => run(async () => setShown({ paths: await send(true) }))}
      >
        {words.button}
      </button>
      {!shown && problem}
      {shown && (
        <Dialog
          title={words.question(shown.paths.length)}
          place="centre"
          onClose={() => setShown(undefined)}
        >
          {shown.hasChanged && <Notice tone="bad">{t.console.listChanged}</Notice>}
          <ul className="confirmed-paths" tabIndex={0}>
            {shown.paths.map((path) => (
              <li key={path}>
                <code>{path}</code>
              </li>
            ))}
          </ul>
          <p className="lead">{words.warning}</p>
          {problem}
          <div className="buttons">
            <button className="danger" onClick={() => run(() => carryOut(new Set(shown.paths)))}>
              {words.button}
            </button>
            <button onClick={() => setShown(undefined)}>{t.cancel}</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
