import { existsSync } from 'node:fs';
import { requireOrSkip, serveOnLoopback } from '@kb/testkit';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Demo, startDemo } from './demo.ts';

const executablePath = process.env.KB_TEST_CHROMIUM ?? '/usr/bin/chromium';

let demo: Demo | undefined;
beforeAll(async () => {
  if (existsSync(executablePath)) demo = await startDemo();
});
afterAll(() => demo?.stop());

test.for([
  { locale: 'en', colorScheme: 'light', width: 1280, account: 'engineer', done: 'Approved' },
  { locale: 'zh-CN', colorScheme: 'dark', width: 320, account: 'finance', done: '已批准' },
] as const)(
  'sign-in, consent and approval work in Chromium with no axe finding: $locale, $colorScheme',
  async ({ locale, colorScheme, width, account, done }, context) => {
    const { origin, call } = requireOrSkip(context, demo, `needs Chromium at ${executablePath}`);
    const client = await serveOnLoopback((_request, response) => response.end('Connected'));
    onTestFinished(client.close);
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ locale, colorScheme, viewport: { width, height: 800 } });

    const faults: string[] = [];
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    async function inspect(selector: string) {
      await page.waitForSelector(selector);
      await page.waitForLoadState();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
      faults.push(...violations.map(({ id }) => `${id} beside ${selector}`));
      const pageWidth = await page.evaluate<number>('document.documentElement.scrollWidth');
      if (pageWidth > width) faults.push(`overflow beside ${selector}`);
    }

    const query = new URLSearchParams({
      client_id: 'kb-cli',
      redirect_uri: `${client.url}/callback`,
      response_type: 'code',
      code_challenge: 'c'.repeat(43),
      code_challenge_method: 'S256',
    });
    await page.goto(`${origin}/oauth/authorize?${query.toString()}`);
    await inspect('.people');
    await page.click(`[value=${account}]`);
    await inspect('[value=allow]');
    await page.press('[value=allow]', 'Enter');
    await page.waitForURL(/callback\?code=/);

    const ticket = { title: 'VPN drops', description: 'x'.repeat(300), dry_run: false };
    const { approval_url } = (await call(account, 'create_ticket', ticket)).data;
    await page.goto(`${origin}/account/home`);
    await inspect('.rows');
    await page.goto(`${approval_url}0`);
    await inspect('.detail');
    await page.goto(approval_url);
    await inspect('[value=approve]');
    await page.click('[value=approve]');
    await inspect('.approved');

    expect(await page.textContent('h1')).toBe(done);
    expect((await call(account, 'create_ticket', ticket)).data.status).toBe('created');
    expect(faults).toEqual([]);
  },
);
