import generated from './reader-version.json' with { type: 'json' };

/**
 * Changes whenever the code that reads files does, since it is a hash of that code. Each item records
 * the one that read it, and is read again under another. `npm run generate` writes it.
 */
export const READER_VERSION: string = generated.version;
