import { cardWords, type FilledCard, layOutResult, nextPageOf, type Values } from '@kb/agent/card';
import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { getJson, sendJson } from '../client.ts';
import { Notice } from '../parts/notice.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { Aside, BlockView, type OnOpen } from './block-view.tsx';
import { type CardProps, ToolFrame } from './tool-frame.tsx';

/** The later page, with the earlier rows put before its own. */
function joinPages(earlier: Values, later: Values): Values {
  return Object.fromEntries(
    Object.entries(later).map(([name, value]) => [
      name,
      Array.isArray(value) && Array.isArray(earlier[name]) ? [earlier[name], value].flat() : value,
    ]),
  );
}

export function ResultCard({
  card,
  path,
  onChange,
  onOpen,
}: CardProps & { onOpen: OnOpen }): ReactNode {
  const { language } = useWords();
  const say = cardWords[language];
  const [refusal, setRefusal] = useState<FilledCard['problem']>();
  const { run, isBusy, problem } = useAction();
  const block = layOutResult(card.about, card, language);
  const next = nextPageOf(card.about, card.data);

  async function showMore(): Promise<void> {
    const page = await sendJson<FilledCard>('POST', `${path}/more`, next?.arguments);
    setRefusal(page.problem);
    if (!page.problem && !page.faults) onChange({ ...card, data: joinPages(card.data, page.data) });
  }

  return (
    <ToolFrame card={card} title={block.title} aside={<Aside block={block} />}>
      <BlockView block={block} onOpen={onOpen} />
      {problem}
      {refusal && <Notice tone="bad">{refusal[language]}</Notice>}
      {next && (
        <button className="quiet" aria-disabled={isBusy} onClick={() => run(showMore)}>
          {say.more}
        </button>
      )}
      {card.about.private && (
        <small className="only-you">
          <Lock /> {say.private}
        </small>
      )}
    </ToolFrame>
  );
}

export function FailedCard({ card, path, onChange }: CardProps): ReactNode {
  const { language } = useWords();
  const { run, problem } = useAction();
  return (
    <ToolFrame card={card}>
      {problem || <Notice tone="warn">{card.problem?.[language]}</Notice>}
      <div className="row-buttons">
        <button onClick={() => run(async () => onChange(await getJson<FilledCard>(path)))}>
          {cardWords[language].checkAgain}
        </button>
      </div>
    </ToolFrame>
  );
}
