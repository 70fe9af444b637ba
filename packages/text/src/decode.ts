import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save English and Chinese as. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'big5', 'cp1252'];

/** Libraries that detect and decode in one call misread short files, in GBK and even in UTF-8. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const options = { includeEncodings, maxBytes: bytes.length + 1 };
  return iconv.decode(bytes, encoding ?? chardet.detect(bytes, options).encoding ?? 'utf-8');
}
