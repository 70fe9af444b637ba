import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { expect, it } from 'vitest';
import { READER_VERSION } from '../src/files/reader-version.ts';
import { hashOfCode, readerEntries } from './hash-readers.ts';

it('has the version of the readers as they are, so that stored documents are read again', async () => {
  expect(READER_VERSION, 'A reader has changed. Run: npm run generate').toBe(
    await hashOfCode(readerEntries()),
  );
});

it('changes with code that is loaded late and with a library, and not with a comment', async () => {
  const hashOf = (reader: string, version = '1.0.0') => {
    const folder = scratchFolder({
      'entry.ts': `export const read = async () => (await import('./reader.ts')).limit;`,
      'reader.ts': `import { size } from 'library';\n${reader}`,
      'node_modules/library/package.json': JSON.stringify({ version }),
    });
    return hashOfCode([join(folder, 'entry.ts')]);
  };
  const before = await hashOf('export const limit = size(1);');

  expect(await hashOf('/** Why. */\nexport const limit: number = size(1);')).toBe(before);
  expect(await hashOf('export const limit = size(2);')).not.toBe(before);
  expect(await hashOf('export const limit = size(1);', '1.0.1')).not.toBe(before);
});
