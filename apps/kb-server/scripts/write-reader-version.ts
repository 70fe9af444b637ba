import { writeFileSync } from 'node:fs';
import { hashOfCode, readerEntries } from './hash-readers.ts';

const version = await hashOfCode(readerEntries());
const file = new URL('../src/files/reader-version.json', import.meta.url);
writeFileSync(file, `{ "version": "${version}" }\n`);
