import { detect } from 'chardet';

export function decode(body: Uint8Array | string): string {
  const text =
    typeof body === 'string' ? body : new TextDecoder(detect(body) ?? 'utf-8').decode(body);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}
