import { decodeText } from '@kb/text/decode';

export function decode(body: Uint8Array | string): string {
  const text = typeof body === 'string' ? body : decodeText(body);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}
