import { fixedReply, marker } from '@kb/agent/reply';
import { expect, it } from 'vitest';
import { en } from '../words/en.ts';
import { formatsFor } from '../words/formats.ts';
import { replyText } from './reply-text.ts';

it('copies a marker as a number in square brackets', () => {
  const reply = fixedReply(`You get 15 days. ${marker(1)}${marker(2)}`, { style: 'written' });

  expect(replyText(reply, en, formatsFor('en'), 'en')).toBe('You get 15 days. [1][2]');
});
