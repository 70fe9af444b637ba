import useSWR, { type SWRResponse } from 'swr';

export const API = '/app/console/api';

/** Reads one of the gateway's `/api` routes. docs/gateway.md lists them. */
export const useReport = <T>(path: string): SWRResponse<T, unknown> =>
  useSWR<T, unknown>(`${API}/${path}`, { keepPreviousData: true });

/** What the gateway reports of any set of calls. */
export interface CallFigures {
  calls: number;
  errors: number;
  refused: number;
  availability: number | null;
  p95_ms: number | null;
}
