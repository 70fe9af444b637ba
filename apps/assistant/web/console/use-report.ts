import useSWR, { type SWRResponse } from 'swr';

/** Reads one of the gateway's `/api` routes that has no contract. docs/gateway.md lists them. */
export const useReport = <T>(path: string): SWRResponse<T, unknown> =>
  useSWR<T, unknown>(`/app/api/${path}`, { keepPreviousData: true });
