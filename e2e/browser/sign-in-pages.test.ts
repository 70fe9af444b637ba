import { serveOnLoopback } from '@kb/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Demo, startDemo } from '../demo.ts';
import { hasChromium, openBrowser } from './browser.ts';

let demo: Demo;
beforeAll(async () => {
  if (hasChromium) demo = await startDemo();
});
afterAll(() => demo?.stop());

test.for([
  { locale: 'en', colorScheme: 'light', width: 1280, account: 'engineer', done: 'Approved' },
  { locale: 'zh-CN', colorScheme: 'dark', width: 320, account: 'finance', done: '已批准' },
] as const)(
  'sign-in, consent and approval work in Chromium with no axe finding: $locale, $colorScheme',
  async ({ locale, colorScheme, width, account, done }, context) => {
    const viewport = { width, height: 800 };
    const { page, ...browser } = await openBrowser(context, { locale, colorScheme, viewport });
    const { origin, call } = demo;
    const client = await serveOnLoopback((_request, response) => response.end('Connected'));
    onTestFinished(client.close);
    async function inspect(selector: string) {
      await page.waitForSelector(selector);
      await browser.inspect(`identity-${selector.replace(/\W|value/g, '')}`);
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
  },
);
