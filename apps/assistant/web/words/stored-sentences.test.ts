import { expect, test } from 'vitest';
import { aboutFilesZh, aboutReleasesZh } from './stored-sentences-zh.ts';
import { translatorOf } from './stored-sentences.ts';

test('translates each known sentence with its values, and keeps the rest', () => {
  const aboutFile = translatorOf(aboutFilesZh);
  expect(aboutFile('A .$&x file is not read. Something new.')).toBe(
    '不支持 .$&x 文件。 Something new.',
  );
  expect(aboutFile('Comments on page 2, 5 are left out. It is empty.')).toBe(
    '第 2, 5 页的批注已略去。 文件是空的。',
  );
});

test.each([
  ['files', aboutFilesZh],
  ['releases', aboutReleasesZh],
])('no sentence about %s is spoilt by another', (_kind, sentences) => {
  const translate = translatorOf(sentences);
  for (const [key, translation] of Object.entries(sentences))
    expect(translate(key.replace(/\{\*?\}/g, '7'))).toBe(translation.replace(/\$\d/g, '7'));
});
