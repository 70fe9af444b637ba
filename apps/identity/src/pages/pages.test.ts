import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { expect, test } from 'vitest';
import { newBrowser, register, testClient } from '../testing/client.ts';
import { startDeployment } from '../testing/deployment.ts';

test("pages allow no script and no framing, and a client's name stays text", async () => {
  const identity = await startDeployment();
  const { body } = await register(identity, { client_name: '<img src=x onerror=alert(1)>' });
  const picker = await testClient(identity, body).authorize(newBrowser());
  const consent = await picker.press('hr');
  const problem = await testClient(identity, { client_id: '<i>' }).authorize(newBrowser());

  for (const { headers } of [picker, consent, problem]) {
    expect(headers.get('content-security-policy')).toMatch(
      /default-src 'none'.*frame-ancestors 'none'/,
    );
  }
  expect(consent.text).toContain('Connect <img src=x onerror=alert(1)>?');
});

test("the language follows the browser, the client's ui_locales, then the person's choice", async () => {
  const identity = await startDeployment();
  const headers = { 'accept-language': 'fr, zh-CN;q=0.9, en;q=0.8' };
  expect(
    (await newBrowser().open(`${identity.origin}/account/sign-in/x`, { headers })).text,
  ).toContain('本次登录已过期');

  const picker = await testClient(identity).authorize(newBrowser(), { ui_locales: 'zh-CN' });
  expect(picker.html).toContain('<html lang="zh-Hans">');
  const consent = await (await picker.follow('English')).press('hr');
  expect(consent.text).toContain('In your name');
});

test("pages carry the company's name and logo", async () => {
  const logo = join(scratchFolder({ 'logo.png': 'picture' }), 'logo.png');
  const { origin } = await startDeployment({
    KB_COMPANY_NAME: 'Tan & Sons',
    KB_COMPANY_LOGO: logo,
  });
  expect((await newBrowser().open(`${origin}/account/home`)).html).toContain('Tan &amp; Sons');
  const response = await fetch(`${origin}/account/logo`);
  expect([response.headers.get('content-type'), await response.text()]).toEqual([
    'image/png',
    'picture',
  ]);
});

test('a person disconnects an app and signs out on their account page', async () => {
  const identity = await startDeployment();
  const { body } = await testClient(identity).signIn('engineer');
  const browser = newBrowser();
  const home = await (await browser.open(`${identity.origin}/account/home`)).press('engineer');
  expect(home.text).toContain('kb-assistant command line');

  const after = await home.press('Disconnect');
  expect(after.text).toContain('No app is connected');
  expect(await identity.isActive(body.access_token)).toBe(false);

  await after.press('Sign out');
  expect((await browser.open(home.url)).text).toContain('Choose a person');
});

test('the return from a sign-in never leads to another site', async () => {
  const { origin } = await startDeployment();
  for (const state of ['https://other.example', '//other.example', '/approvals/../../x']) {
    const response = await fetch(`${origin}/account/return?state=${state}`, { redirect: 'manual' });
    expect(response.headers.get('location')).toBe('/account/home');
  }
});

test("a path with a broken escape is the sender's mistake, and no fault of ours", async () => {
  const identity = await startDeployment();
  expect((await identity.send('/approvals/%zz')).status).toBe(400);
  expect(identity.logs()).not.toContain('"level":"error"');
});
