import type { Check } from '@kb/runtime';
import type { Access } from '../domain/access.ts';
import type { Format } from '../files/formats.ts';

/** Starts the name of each source that is pushed to, so that a push cannot touch a folder or a wiki. */
export const PUSHED = 'push:';

/** A place that documents come from. It lists and fetches; `sync/` decides what has changed. */
export interface Source {
  /** Document ids derive from it, so it never changes. */
  name: string;
  /** Says what `kb-assistant doctor` should print of it, or throws what to change. */
  check?: Check;
  /** The pause between two listings. */
  intervalMs: number;
  /**
   * Every document, with its readers as they are now. Throw if the listing cannot be finished: the
   * entries so far still apply, and nothing is deleted.
   */
  list(signal: AbortSignal): AsyncIterable<Entry | Skipped>;
}

export interface Entry {
  /** Unique in the source. Prefer one that survives a rename, such as a page id. */
  key: string;
  path: string;
  /** Any text that changes when the content does. Readers may change without it. */
  version: string;
  /** `[[]]`, which is nobody, if the permissions cannot be read. */
  access: Access;
  format: Format;
  /** Called only for a new version. If it throws, the old text stays and the next sync retries. */
  load(signal: AbortSignal): Promise<Content | Pick<Skipped, 'skipped'>>;
}

/** Something that is there but cannot be indexed. It leaves the index, and the report says why. */
export interface Skipped {
  key: string;
  path: string;
  skipped: string;
}

export interface Content {
  /** The bytes of a file, or text that is already decoded. */
  body: Uint8Array | string;
  /** Front matter outranks this. */
  updatedAt: Date;
  /** These outrank what the file says of itself. */
  title?: string;
  author?: string;
  url?: string;
}
