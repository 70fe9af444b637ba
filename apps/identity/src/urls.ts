import { setting } from '@kb/runtime';

export function isLoopback({ hostname }: URL): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
}

/** An address that tokens and cookies may travel to. */
export const secureUrl = setting.url.refine((text) => {
  const url = URL.parse(text);
  return !url || url.protocol === 'https:' || isLoopback(url);
}, 'must use https, unless its host is localhost');
