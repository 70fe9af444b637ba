import type { Reply } from '@kb/api';
import { getFixes, getQueue, type ItemState, type RatingsPage } from '@kb/api/queue';
import { useEffect, useState } from 'react';
import useSWR, { type SWRResponse } from 'swr';
import { getJson, useRoute } from '../../client.ts';
import { callQueue } from './requests.ts';

export const kinds = ['question', 'rating', 'review', 'disagreement', 'fixes'] as const;

export interface View {
  kind: (typeof kinds)[number];
  state: ItemState;
  page: number;
}

/** In a busy company some search is always waiting, and each look is a call of the owner's. */
const FOLLOW = { everyMs: 2000, times: 30 };

interface Queue {
  queue: SWRResponse<Reply<typeof getQueue>, unknown>;
  ratings: SWRResponse<RatingsPage, unknown>;
  fixes: SWRResponse<Reply<typeof getFixes>, unknown>;
  /** The server is still searching, and the page will look again. */
  isFollowing: boolean;
  reload: () => void;
}

/** What the page shows. Two services keep the items, and both are read for their counts. */
export function useQueue({ kind, state, page }: View): Queue {
  const query = kind === 'rating' || kind === 'fixes' ? {} : { kind, state, page };
  const queue = useSWR(['queue', query], () => callQueue(getQueue, { query }), {
    dedupingInterval: 0,
  });
  const ofRatings = kind === 'rating' ? `state=${state}&page=${page}` : '';
  const ratings = useSWR(`/app/queue/ratings?${ofRatings}`, getJson<RatingsPage>, {
    dedupingInterval: 0,
  });
  const fixes = useRoute(getFixes, kind === 'fixes' ? { query: { page } } : undefined, {
    dedupingInterval: 0,
  });

  const [looks, setLooks] = useState(0);
  const isFollowing = queue.data?.is_updating === true && looks < FOLLOW.times;
  const { mutate: reloadQueue } = queue;
  const { mutate: reloadRatings } = ratings;
  useEffect(() => {
    if (!isFollowing) return undefined;
    async function look(): Promise<void> {
      const next = await reloadQueue();
      // A rating closes when its questions do.
      if (!next?.is_updating) void reloadRatings();
      setLooks(looks + 1);
    }
    const timer = setTimeout(() => void look(), FOLLOW.everyMs);
    return () => clearTimeout(timer);
  }, [isFollowing, looks, reloadQueue, reloadRatings]);

  function reload(): void {
    setLooks(0);
    for (const { mutate } of [queue, ratings, fixes]) void mutate();
  }
  return { queue, ratings, fixes, isFollowing, reload };
}
