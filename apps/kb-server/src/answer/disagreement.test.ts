import { contentTerms } from '@kb/text';
import { expect, it } from 'vitest';
import { disagrees } from './disagreement.ts';

const question = (text: string) => ({ wordings: [contentTerms(text)] });
const passage = (text: string) => ({
  text,
  document: { id: text },
  terms: new Set(contentTerms(text)),
});
const answer = passage('Study leave lasts 6 weeks, and is paid.');

it.each([
  ['How long is study leave?', 'Staff may be on study leave for up to 8 weeks.', true],
  ['进修假有多久？', 'Study leave lasts 8 weeks, and is paid.', true],
  ['进修假有多久？', 'Tell your manager 2 weeks before a course begins.', false],
])('for "%s", says whether "%s" differs from the answer', (asked, other, expected) => {
  expect(disagrees(question(asked), answer, passage(other))).toBe(expected);
});
