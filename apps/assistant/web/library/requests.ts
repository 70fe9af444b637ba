import { type Contract, type Reply, RequestError, type RouteInput } from '@kb/api';
import { getLibrary } from '@kb/api/library';
import type { SWRResponse } from 'swr';
import { callRoute, useRoute } from '../client.ts';
import { libraryEn } from '../words/library-en.ts';
import { libraryZh } from '../words/library-zh.ts';

export type Owned = Reply<typeof getLibrary>;

/** The person's collections, and the company's day and offices. The page's parts share one read. */
export const useOwned = (): SWRResponse<Owned, unknown> =>
  useRoute(getLibrary, {}, { revalidateIfStale: false });

/** As `callRoute`, and a refusal that only the library gives gets its sentence. */
export async function callLibrary<C extends Contract>(
  contract: C,
  input: RouteInput<C>,
  onProgress?: (share: number) => void,
): Promise<Reply<C>> {
  try {
    return await callRoute(contract, input, { onProgress });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const { error: code, values = {} } = error.failure;
    const [en, zh] = [libraryEn, libraryZh].map(({ refusals }) => refusals[code]?.(values));
    if (en && zh) error.failure.for_person = { en, zh };
    throw error;
  }
}
