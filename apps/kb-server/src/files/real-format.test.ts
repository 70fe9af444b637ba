import { utils, write } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { compoundFile, u32 } from './binary-office/sample-bytes.ts';
import { unsupported } from './formats.ts';
import { read, zipOf } from './sample-files.ts';

const docx = () =>
  zipOf({
    '[Content_Types].xml':
      '<Types><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    'word/document.xml': '<document><body><p><r><t>Ten days.</t></r></p></body></document>',
  });
const rtf = () => Buffer.from(String.raw`{\rtf1 Ten {\v secret }days.}`);

it.each([
  ['a.doc', docx],
  ['a.wps', docx],
  ['a.pptx', docx],
  ['a.docm', docx],
  ['a.dotx', docx],
  ['a.txt', docx],
  ['a.doc', rtf],
  ['a.docx', rtf],
  ['a.txt', rtf],
  ['a.doc', () => Buffer.from('\ufeff<html><p>Ten days.<!-- secret --></html>')],
])('reads %s by what it holds (%#)', async (path, body) => {
  expect((await read(path, await body())).text).toBe('Ten days.');
});

it.each(['xlsx', 'xls', 'ods'] as const)('reads a workbook (%s) named .csv', async (bookType) => {
  const sheet = utils.aoa_to_sheet([
    ['City', 'Cap'],
    ['Rome', 35],
  ]);
  const body = write(utils.book_new(sheet, 'Taxis'), { type: 'buffer', bookType }) as Buffer;
  expect(await read('caps.csv', body)).toMatchObject({
    title: 'caps',
    text: expect.stringContaining('City: Rome; Cap: 35'),
  });
});

it('refuses another zip that is named as text', async () => {
  await expect(read('a.csv', await zipOf({ 'a.bin': 'x' }))).rejects.toThrow('It is not text');
});

it('names every kind of file that is read, for one that is not', () => {
  expect(unsupported('a.key')).toMatch(/A .key file is not read.*PDF.*OpenDocument.*RTF.*JPEG/);
});

it.each(['a.docx', 'a.pptx', 'a.doc'])('says that %s has a password', async (path) => {
  await expect(read(path, compoundFile({ EncryptedPackage: u32(1) }))).rejects.toThrow(
    'has a password',
  );
});

it.each([
  ['sectors', 512],
  ['entries', undefined],
])('refuses an old Office file whose %s form a loop', async (_, offset) => {
  const bytes = compoundFile({ WordDocument: Buffer.alloc(5000) });
  const directory = 512 * (bytes.readUInt32LE(48) + 1);
  // The first sector, or the root's first child, is made to point at the first.
  bytes.writeUInt32LE(0, offset ?? directory + 76);
  await expect(read('a.doc', bytes)).rejects.toThrow('form a loop');
});
