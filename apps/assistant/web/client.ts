import {
  type Contract,
  type Failure,
  type HttpRequest,
  pathOf,
  readReply,
  type Reply,
  RequestError,
  requestFor,
  type RouteInput,
} from '@kb/api';
import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import type { Me } from '../src/api.ts';

export function failureOf(error: unknown): Failure {
  return error instanceof RequestError
    ? error.failure
    : { error: 'network', error_description: '' };
}

let csrf = '';

export async function getMe(): Promise<Me> {
  const me = await getJson<Me>('/app/me');
  if (me.person) noteSession(me.person);
  return me;
}

/** A page belongs to the session that it first saw, since its cache holds that person's data. */
export function noteSession(session: { csrf: string }): void {
  if (csrf && csrf !== session.csrf) startOver(location.pathname);
  else csrf = session.csrf;
}

let isLeaving = false;

/** Clears the screen at once, since the next page may be slow to come, and loads the page afresh. */
export function startOver(path: string): void {
  if (isLeaving) return;
  isLeaving = true;
  document.body.replaceChildren();
  location.replace(path);
}

/** Sends a request to this origin, and throws what it refuses. */
export async function send(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Response> {
  const response = await fetch(path, {
    method,
    signal,
    headers: {
      accept: 'application/json',
      'content-type': 'application/json',
      'x-csrf-token': csrf,
    },
    body: body && JSON.stringify(body),
  });
  if (response.ok) return response;
  if (response.status === 401) void mutate('me');
  throw await RequestError.from(response);
}

export async function sendJson<T>(method: string, path: string, body?: object): Promise<T> {
  return (await (await send(method, path, body)).json()) as T;
}

export const getJson = <T>(path: string): Promise<T> => sendJson<T>('GET', path);

/** The assistant passes what is under this on to the gateway, with the person's token. */
const TO_GATEWAY = '/app';

interface CallOptions {
  signal?: AbortSignal;
  /** Told how much of the body has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Calls a server's route. `failureOf` gives the code and the values of what it throws. */
export async function callRoute<C extends Contract>(
  contract: C,
  input: RouteInput<C>,
  options: CallOptions = {},
): Promise<Reply<C>> {
  const response = await sendWithProgress(requestFor(contract, input), options);
  if (response.status === 401) void mutate('me');
  return readReply(contract, response);
}

/** Reads a route, and again whenever the input changes. With no input, it waits. */
export function useRoute<C extends Contract & { method: 'GET' }>(
  contract: C,
  input: RouteInput<C> | undefined,
  options?: SWRConfiguration<Reply<C>, unknown>,
): SWRResponse<Reply<C>, unknown> {
  return useSWR<Reply<C>, unknown>(
    input ? [contract.server, contract.path, input] : null,
    input ? () => callRoute(contract, input) : null,
    options,
  );
}

/** The address for a link to a download. */
export const routeUrl = <C extends Contract & { method: 'GET' }>(
  contract: C,
  input: RouteInput<C>,
): string => TO_GATEWAY + pathOf(contract, input);

/** By XMLHttpRequest, since `fetch` cannot tell how far an upload has got. */
function sendWithProgress(
  { method, path, headers, body }: HttpRequest,
  { signal, onProgress }: CallOptions,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, TO_GATEWAY + path);
    request.responseType = 'blob';
    const all = { ...headers, accept: 'application/json', 'x-csrf-token': csrf };
    for (const [name, value] of Object.entries(all)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 1);
    request.onload = () => {
      const reply = request.response as Blob | null;
      resolve(new Response(reply?.size ? reply : null, { status: request.status }));
    };
    request.onerror = () => reject(new Error('The connection was lost.'));
    request.onabort = () => reject(new DOMException('It was cancelled.', 'AbortError'));
    signal?.addEventListener('abort', () => request.abort());
    request.send(body);
  });
}

export const signInPath = (language: string): string =>
  `/auth/login?${new URLSearchParams({ return: location.pathname, lang: language })}`;
