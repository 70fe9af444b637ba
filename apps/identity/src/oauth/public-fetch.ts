import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Agent, request } from 'undici';

const MAX_BYTES = 64 * 1024;

export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

/** The socket connects to the very addresses checked here, so a second DNS answer changes nothing. */
const lookupPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) return done(error, []);
    const allPublic = found.every(({ address }) => isPublicAddress(address));
    done(allPublic ? null : new Error(`${hostname} is not a public address.`), found);
  });
};

const dispatcher = new Agent({
  connect: { lookup: lookupPublic },
  autoSelectFamily: true,
  maxResponseSize: MAX_BYTES,
});

/**
 * Fetches a URL that a stranger chose: a client's metadata document or key set. It must be HTTPS at
 * a public address, which is checked before connecting. No redirect is followed.
 */
export async function fetchPublic(
  target: string | URL | Request,
  init?: RequestInit,
): Promise<Response> {
  const url = new URL(target instanceof Request ? target.url : target);
  if (url.protocol !== 'https:') throw new Error(`${url.origin} is not an HTTPS address.`);
  // Node makes no look-up for a literal address.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) && !isPublicAddress(host)) throw new Error(`${host} is not a public address.`);

  const { statusCode, headers, body } = await request(url, {
    dispatcher,
    headers: { accept: 'application/json' },
    signal: init?.signal,
  });
  return new Response(await body.arrayBuffer(), {
    status: statusCode,
    headers: { 'cache-control': String(headers['cache-control'] ?? '') },
  });
}
