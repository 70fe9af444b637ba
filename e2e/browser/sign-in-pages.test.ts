import { serveOnLoopback } from '@kb/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Demo, startDemo } from '../demo.ts';
import { openChat } from '../load/chat.ts';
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

test('one browser has one sign-in, which ends in every tab at once', async (context) => {
  const { origin } = demo;
  const { page: chat, signIn, ask } = await openBrowser(context);
  const phone = await openChat(origin, 'hr');
  await chat.goto(origin);
  const [other] = await Promise.all([chat.waitForEvent('popup'), chat.evaluate('void open("/")')]);
  const ticket = { title: 'Badge reader', description: 'It is dead.', dry_run: false };
  const { approval_url } = (await demo.call('hr', 'create_ticket', ticket)).data;

  const ways = {
    async 'signing out in the chat'() {
      await other.goto(origin);
      await other.click('[aria-label="Sign out"]');
      await other.waitForSelector('.sign-in a.primary');
    },
    async 'signing out on the account page'() {
      await other.goto(`${origin}/account/home`);
      await other.click('form[action$=sign-out] button');
      await other.waitForSelector('text=You are signed out');
    },
    async 'changing account on an approval'() {
      await other.goto(approval_url);
      await other.click('text=Use another account');
      await other.click('[value=it]');
      await other.waitForSelector('text=There is no such request for you');
    },
  };
  for (const [way, act] of Object.entries(ways)) {
    await signIn(origin, 'hr');
    await ask('Show my latest payslip');
    const pay = (await chat.textContent('.card > .figure strong'))!;
    const cookie = (await chat.context().cookies()).map((one) => `${one.name}=${one.value}`);
    const history = () =>
      fetch(`${origin}/app/conversations`, { headers: { cookie: cookie.join('; ') } });
    expect((await history()).status, way).toBe(200);

    // The tab must notice by itself, without waiting to be told by the server.
    await chat.route('**/app/session', (route) => route.abort());
    await act();
    expect((await history()).status, way).toBe(401);
    await chat.waitForSelector('.sign-in a.primary');
    expect(await chat.textContent('body'), way).not.toContain(pay);
  }

  await chat.click('a.primary');
  await chat.waitForSelector('.suggestions button');
  expect(await chat.textContent('.person small')).toBe('it');
  expect((await phone('GET', '/app/conversations')).status).toBe(200);
}, 180_000);

test('a page opened by another name for the host still signs in', async (context) => {
  const { page, signIn } = await openBrowser(context);
  await signIn(demo.origin.replace('localhost', '127.0.0.1'), 'it');
  expect(new URL(page.url()).origin).toBe(demo.origin);
});

test('two tabs sign in at once, and Back and the name in the corner lead somewhere', async (context) => {
  const { origin } = demo;
  const { page: first, ask, inspect } = await openBrowser(context);
  await first.goto(origin);
  const [second] = await Promise.all([
    first.waitForEvent('popup'),
    first.evaluate('void open("/")'),
  ]);
  for (const tab of [first, second]) {
    await tab.click('a.primary');
    await tab.waitForSelector('.people');
  }
  for (const tab of [first, second]) {
    await tab.click('[value=engineer2]');
    await tab.waitForSelector('.suggestions button');
  }
  await ask('Show my tickets');
  expect(await first.getByRole('alert').count()).toBe(0);

  await second.goBack();
  await second.waitForSelector('.suggestions button');
  await second.click('.person a');
  await second.waitForSelector('h1:text("Your account")');
  await second.click('text=Open the assistant');
  await second.waitForSelector('.suggestions button');

  await first.goto(`${origin}/account/nothing?lang=zh`);
  expect(await first.textContent('h1')).toBe('没有这个页面');
  await inspect('identity-no-page');
});

test('a draft waits in its own chat, and goes with the sign-in', async (context) => {
  const { page, signIn, ask } = await openBrowser(context);
  const draft = () => page.inputValue('.composer textarea');
  const newChat = async () => {
    await page.click('.sidebar > a.button');
    await page.waitForSelector('.suggestions button');
  };
  await signIn(demo.origin, 'finance');
  await ask('Show my tickets');
  const { pathname } = new URL(page.url());
  await page.fill('.composer textarea', 'Half a thought');
  await newChat();
  expect(await draft()).toBe('');
  await page.fill('.composer textarea', '另一个问题');

  await page.click(`a[href="${pathname}"]`);
  await expect.poll(draft).toBe('Half a thought');
  await newChat();
  expect(await draft()).toBe('另一个问题');

  await page.click('[aria-label="Sign out"]');
  await page.waitForSelector('.sign-in a.primary');
  await signIn(demo.origin, 'finance');
  expect(await draft()).toBe('');
});
