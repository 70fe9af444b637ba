import { type Contract, readReply, type Reply, requestFor, type RouteInput } from '@kb/api';
import { tokenFor } from './credentials.ts';
import type { DeploymentOptions } from './deployment.ts';
import { request } from './request.ts';

/** Calls a route by its contract, as the signed-in person. A refusal is thrown. */
export async function callRoute<C extends Contract>(
  options: DeploymentOptions,
  contract: C,
  input: RouteInput<C>,
): Promise<Reply<C>> {
  const { method, path, body, ...prepared } = requestFor(contract, input);
  const headers = { ...prepared.headers, authorization: `Bearer ${await tokenFor(options)}` };
  return readReply(contract, await request(`${options.url}${path}`, { method, headers, body }));
}
