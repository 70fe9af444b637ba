import { randomUUID } from 'node:crypto';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Demo, startDemo } from '../demo.ts';
import { openChat } from '../load/chat.ts';
import { hasChromium, openBrowser } from './browser.ts';

let demo: Demo;
beforeAll(async () => {
  if (hasChromium) demo = await startDemo();
});
afterAll(() => demo?.stop());

const ASKERS = ['engineer', 'engineer2', 'finance'];
const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

async function askInChat(account: string, question: string) {
  const [chat, id] = [await openChat(demo.origin, account), randomUUID()];
  const { text } = await chat('PUT', `/app/conversations/${id}/turns/${id}`, { question });
  return { chat, id, reply: JSON.parse(text.trim().split('\n').at(-1)!).turn.reply };
}

test('HR takes an unanswered question to an answer that an engineer then gets', async (context) => {
  const [question, inChinese] = ['Can I bring my dog to the office?', '可以带狗上班吗？'];
  for (const account of ASKERS)
    expect((await askInChat(account, question)).reply.answered).toBe(false);

  const { page, signIn, inspect } = await openBrowser(context, { locale: 'en' });
  await signIn(demo.origin, 'hr');
  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByRole('link', { name: 'Queue' }).click();
  const item = page.locator('.queue-item', { hasText: question });
  await button(item, 'Dismiss').click();
  await item.waitFor({ state: 'detached' });
  await button(page, 'Undo').click();
  await item.getByText('No answer').waitFor();
  await inspect('queue');

  await button(item, 'Write an answer').click();
  await page.getByLabel('Other ways to ask').fill(inChinese);
  await page.getByLabel('Title').fill('Pets at work');
  await page.getByLabel('Answer in English').fill('Yes, on Fridays, and on a lead.');
  await page.getByLabel('Answer in Chinese').fill('每周五可以，须系牵引绳。');
  await inspect('queue-answer');
  await button(page, 'Publish').click();
  await item.waitFor({ state: 'detached' });
  await button(page, 'Closed').click();
  await button(item, 'Pets at work').first().waitFor();
  await inspect('queue-closed');

  for (const [asked, quote] of [
    [question, 'Yes, on Fridays, and on a lead.'],
    [inChinese, '每周五可以，须系牵引绳。'],
  ] as const)
    expect((await askInChat('engineer', asked)).reply).toMatchObject({
      answered: true,
      citations: [{ title: 'Pets at work', owners: ['hr'], quote, verified: true }],
    });

  const admin = await openChat(demo.origin, 'admin');
  const audit = await admin('GET', '/app/api/gateway/audit?person=hr');
  expect(audit.text).toContain('POST /api/kb-server/queue/answers');
  for (const path of ['/app/api/kb-server/queue', '/app/queue/ratings'])
    expect((await admin('GET', path)).status).toBe(403);
});

test('HR sees a thumbs-down with its passage, and links the right one, on a phone in Chinese', async (context) => {
  const [turn] = await Promise.all(ASKERS.map((account) => askInChat(account, '陪产假有多少天？')));
  const feedback = { rating: 'down', comment: '不对，请打 13800138000' };
  await turn!.chat('PUT', `/app/turns/${turn!.id}/feedback`, feedback);
  const ofIt = await (await openChat(demo.origin, 'it'))('GET', '/app/queue/ratings');
  expect(JSON.parse(ofIt.text).items).toEqual([]);

  const phone = { viewport: { width: 375, height: 720 }, locale: 'zh-CN' };
  const { page, signIn, inspect } = await openBrowser(context, phone);
  await signIn(demo.origin, 'hr');
  await page.goto(`${demo.origin}/library/queue`);
  await button(page, '差评 (1)').click();
  const item = page.locator('.queue-item', { hasText: '不对' });
  expect(await item.locator('blockquote').first().innerText()).toContain('陪产假');
  expect(await item.innerText()).not.toMatch(/13800138000|多少天？|engineer/);
  await inspect('queue-rating');

  await button(item, '关联段落').click();
  await page.getByLabel('大家问什么问题').fill('当爸爸能歇多久');
  await page.getByLabel('段落中的词').fill('陪产假');
  await page.keyboard.press('Enter');
  await page.getByRole('radio').first().check();
  await inspect('queue-link');
  await button(page, '关联').click();
  await item.waitFor({ state: 'detached' });
  expect((await askInChat('engineer', '当爸爸能歇多久')).reply.citations[0].quote).toContain(
    '陪产假',
  );

  await button(page, '关联与术语').click();
  await button(page, '移除: 当爸爸能歇多久').waitFor();
  await inspect('queue-fixes');
});
