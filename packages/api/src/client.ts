import { bodyLimitOf, tooLarge } from './body-limit.ts';
import type { Contract, Reply, RouteInput } from './contract.ts';
import { RequestError } from './failure.ts';

/** A request that is ready to send. Each client adds its own origin and credentials. */
export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: Blob;
}

type UrlValue = string | number | boolean;
interface AnyInput {
  params?: Record<string, UrlValue>;
  query?: Record<string, UrlValue | UrlValue[] | undefined>;
  body?: unknown;
}

/** The path and query at the gateway, such as `/api/kb-server/files?source=folder`. */
export function pathOf<C extends Contract>(
  contract: C,
  input: Omit<RouteInput<C>, 'body'>,
): string {
  const { params = {}, query = {} } = input as AnyInput;
  const path = contract.path.replace(/:(\w+)/g, (_gap, name: string) => {
    const value = String(params[name] ?? '');
    // No escape keeps a URL from resolving these, which would send the request to another route.
    if (!['', '.', '..'].includes(value)) return encodeURIComponent(value);
    const error_description = `"${value}" cannot be used as ${name}.`;
    throw new RequestError(400, { error: 'bad_input', error_description });
  });
  const pairs = Object.entries(query).flatMap(([name, values = []]) =>
    [values].flat().map((value): [string, string] => [name, String(value)]),
  );
  const search = new URLSearchParams(pairs).toString();
  return `/api/${contract.server}${path}${search && `?${search}`}`;
}

/** A body past the route's limit is refused here, before any of it is sent. */
export function requestFor<C extends Contract>(contract: C, input: RouteInput<C>): HttpRequest {
  const request = { method: contract.method, path: pathOf(contract, input) };
  if (!contract.body) return { ...request, headers: {} };

  const { body: given = {} } = input as AnyInput;
  const body = given instanceof Blob ? given : new Blob([JSON.stringify(given)]);
  if (body.size > bodyLimitOf(contract))
    throw new RequestError(413, tooLarge(bodyLimitOf(contract)));
  const type = contract.body === 'bytes' ? 'application/octet-stream' : 'application/json';
  return { ...request, headers: { 'content-type': type }, body };
}

/** The reply, checked against its schema. A refusal is thrown as a `RequestError`. */
export async function readReply<C extends Contract>(
  { reply }: C,
  response: Response,
): Promise<Reply<C>> {
  if (!response.ok) throw await RequestError.from(response);
  if (reply === 'file') return (await response.blob()) as Reply<C>;
  const parsed = reply.safeParse(await response.json().catch(() => undefined));
  if (parsed.success) return parsed.data as Reply<C>;
  throw new RequestError(502, {
    error: 'bad_response',
    error_description: 'The reply is not as expected. The server may run another version.',
  });
}
