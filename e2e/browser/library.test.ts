import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { type Demo, startDemo } from '../demo.ts';
import { hasChromium, openBrowser } from './browser.ts';

let demo: Demo;
beforeAll(async () => {
  if (hasChromium) demo = await startDemo();
});
afterAll(() => demo?.stop());

const PHONE = { viewport: { width: 375, height: 720 }, locale: 'zh-CN' };
const QUESTION = 'How much is the bicycle allowance?';
const policy = (yuan: number): string =>
  `# Bicycle allowance\n\nThe bicycle allowance is ${yuan} yuan a month.\n\n## Claims\n\n| Item | Proof |\n|---|---|\n| Repair | Receipt |\n| Helmet | Photo |\n`;
const file = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

/** Presses a button, and then the one of the same name in the dialog that asks. */
async function confirm(page: Page, name: string, whileAsked?: () => Promise<unknown>) {
  await button(page, name).click();
  await page.getByRole('dialog').waitFor();
  await whileAsked?.();
  await button(page.getByRole('dialog'), name).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function engineerIsTold(): Promise<string> {
  const { data } = await demo.call('engineer', 'search_kb', { query: QUESTION });
  const { passages } = z.object({ passages: z.array(z.object({ text: z.string() })) }).parse(data);
  return passages.flatMap(({ text }) => /allowance is (\d+)/.exec(text)?.[1] ?? []).join();
}

test("HR publishes a policy, and next year's without changing today's answer", async (context) => {
  const { page, signIn, inspect } = await openBrowser(context, { locale: 'en' });
  await signIn(demo.origin, 'hr');
  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByText('Drop files here').waitFor();
  await page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(policy(200))}], '自行车 2026.md'));
    dataTransfer.items.add(new File(['MZ'], 'setup.exe'));
    document.querySelector('.drop').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }`);
  await page.getByText('This kind of file cannot be read').waitFor();
  await page.getByRole('link', { name: 'Bicycle allowance' }).waitFor();
  await inspect('library-collection');

  await page.getByRole('link', { name: 'Bicycle allowance' }).click();
  await page.locator('.as-read').getByRole('cell', { name: 'Receipt' }).waitFor();
  await page.getByLabel('Question').fill(QUESTION);
  await button(page, 'Try').click();
  await page.getByText('This document answers it.').waitFor();
  await inspect('library-draft');
  expect(await engineerIsTold()).toBe('');
  await confirm(page, 'Publish');
  expect(await engineerIsTold()).toBe('200');

  await page.setInputFiles('input[type=file]', file('bicycle-next.md', policy(350)));
  await page.getByText('The published version keeps answering').waitFor();
  await page.getByLabel('First day').fill(`${new Date().getFullYear() + 2}-01-01`);
  await confirm(page, 'Publish', async () => {
    await page.getByText('Today’s answer does not change').waitFor();
    await inspect('library-publish');
  });
  await page.getByText('It becomes the rule on').waitFor();
  expect(await engineerIsTold()).toBe('200');

  const engineer = await openBrowser(context);
  await engineer.signIn(demo.origin, 'engineer');
  await engineer.ask(QUESTION);
  expect(await engineer.page.textContent('.passages blockquote')).toContain('200 yuan');
  await engineer.page.locator('.origin button').first().click();
  const download = engineer.page.waitForEvent('download');
  await button(engineer.page, 'Open the original').click();
  expect((await download).suggestedFilename()).toBe('自行车 2026.md');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(policy(200));
  await engineer.page.goto(`${demo.origin}/library`);
  await engineer.page.getByRole('link', { name: 'Folders and wikis' }).waitFor();
  expect(await engineer.page.getByRole('link', { name: 'hr', exact: true }).count()).toBe(0);

  const { stdout } = await demo.cli('audit', 'export', '--as', 'admin');
  const published = stdout
    .trim()
    .split('\n')
    .filter((line) => /"POST \/api\/kb-server\/library\/[^"]*publish"/.test(line))
    .map((line) => JSON.parse(line).result);
  expect(published).toEqual(['intent', 'ok', 'intent', 'ok']);
  expect(stdout).not.toMatch(/bicycle|自行车/i);
});

test('two owners edit one page on a phone, in Chinese, and neither loses anything', async (context) => {
  const { page, signIn, inspect } = await openBrowser(context, PHONE);
  await signIn(demo.origin, 'finance');
  await page.goto(`${demo.origin}/library`);
  await page.getByRole('link', { name: '撰写页面' }).click();
  await page.getByLabel('标题').fill('停车费');
  await page.getByLabel('正文').fill('停车费每月报销 300 元。');
  await button(page, '保存草稿').click();
  await page.getByRole('heading', { name: '停车费' }).waitFor();

  const colleague = await openBrowser(context);
  await colleague.signIn(demo.origin, 'finance');
  await colleague.page.goto(page.url());
  await colleague.page.getByLabel('Singapore').check();
  await page.getByLabel('正文').fill('停车费每月报销 400 元。');
  await button(colleague.page, 'Save draft').click();
  await colleague.page.getByText('Draft saved.').waitFor();

  await button(page, '保存草稿').click();
  await page.getByText('其他人先做了修改').scrollIntoViewIfNeeded();
  await inspect('library-conflict');
  await button(page, '保存草稿').click();
  await page.getByText('草稿已保存').waitFor();
  await page.reload();
  expect(await page.getByLabel('正文').inputValue()).toBe('停车费每月报销 400 元。');
  expect(await page.getByLabel('新加坡').isChecked()).toBe(true);

  await confirm(page, '发布');
  await inspect('library-page');
  await confirm(page, '撤回');
  await button(page, '查看: 版本 1').click();
  await page.getByRole('dialog').getByText('300 元').waitFor();
  await inspect('library-version');
  await button(page, '恢复到此版本').click();
  await button(page.getByRole('dialog'), '发布').click();
  await page.locator('.as-read').getByText('300 元').waitFor();
});
