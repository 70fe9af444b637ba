import { type Card, type FilledCard, stageOf } from '@kb/agent/card';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { useTurnChange } from '../chat/use-conversation.ts';
import { getJson } from '../client.ts';
import { Loaded } from '../parts/loaded.tsx';
import type { OnOpen } from './block-view.tsx';
import { FormCard } from './form-card.tsx';
import { FailedCard, ResultCard } from './result-card.tsx';
import { WriteCard } from './write-card.tsx';

interface Props {
  card: Card | FilledCard;
  turn: string;
  index: number;
  /** Asks for the card that a link or a button on this one names. */
  onOpen: OnOpen;
}

/** A fresh card comes filled. One from history holds only its call, and is fetched again. */
export function CardView({ card, turn, index, onOpen }: Props): ReactNode {
  const path = `/app/turns/${turn}/cards/${index}`;
  const changeTurn = useTurnChange(turn);
  // The stored card is part of the key, so that what was fetched for an earlier state is not shown.
  const fetched = useSWR<FilledCard, unknown>('about' in card ? null : [path, card], () =>
    getJson<FilledCard>(path),
  );

  function onChange(to: FilledCard): void {
    changeTurn(({ reply, ...rest }) => ({
      ...rest,
      reply: reply && { ...reply, cards: reply.cards.map((one, at) => (at === index ? to : one)) },
    }));
  }

  function show(filled: FilledCard): ReactNode {
    const props = { card: filled, path, onChange };
    switch (stageOf(filled)) {
      case 'result':
        return <ResultCard {...props} onOpen={onOpen} />;
      case 'preview':
        return <WriteCard {...props} />;
      case 'form':
        return <FormCard {...props} />;
      case 'failed':
        // Other arguments may do for a write, and what the person wrote must not be lost.
        return filled.about.write ? <FormCard {...props} /> : <FailedCard {...props} />;
    }
  }
  return 'about' in card ? show(card) : <Loaded from={fetched}>{show}</Loaded>;
}
