import { READER_VERSION } from '../files/reader-version.ts';
import type { Entry } from '../sources/source.ts';
import type { KnownItem } from '../store/store.ts';

/** Whether today's readers made what is stored of an item: its text, or the reason why it has none. */
export const isFreshlyRead = (item: KnownItem | undefined): boolean =>
  item?.readerVersion === READER_VERSION;

/**
 * Whether only our readers have changed, and not the file. The store's second migration forgot every
 * version, and an item that was skipped for its format never had one.
 */
export function isRereading(item: KnownItem | undefined, { version }: Entry): boolean {
  if (!item || isFreshlyRead(item) || item.withheld) return false;
  return item.version === version || (item.version === '' && (item.indexed || Boolean(item.note)));
}
