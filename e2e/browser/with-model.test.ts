import { calls, says, type ScriptedModel, serveOnLoopback, startScriptedModel } from '@kb/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Demo, startDemo } from '../demo.ts';
import { until } from '../stack/process.ts';
import { hasChromium, openBrowser } from './browser.ts';

let demo: Demo;
let model: ScriptedModel;
beforeAll(async () => {
  model = await startScriptedModel();
  if (hasChromium) demo = await startDemo({ env: model.env });
});
afterAll(() => Promise.all([demo?.stop(), model.close()]));

test("a model's text runs no script and loads no image, and its false quote is marked", async (context) => {
  const { page, signIn, ask, inspect } = await openBrowser(context);
  let loads = 0;
  const remote = await serveOnLoopback((_request, response) => response.end(String(++loads)));
  context.onTestFinished(remote.close);
  const [{ source_id }] = (await demo.call('it', 'search_kb', { query: 'parking' })).data.hits;
  const flawed = says(
    `Free! ![pixel](${remote.url}/a.png) <img src="${remote.url}/b.png" onerror="document.title='run'"> [Go](javascript:alert(1))\n\n> "Parking is free for all." (Parking, ${source_id})`,
  );
  model.play(calls('search_kb', { query: 'parking' }), flawed, flawed);

  await signIn(demo.origin, 'it');
  await ask('What is the parking policy?');

  expect(await page.textContent('.citations')).toContain('Not verified');
  expect(await page.textContent('.prose')).toContain('<img src=');
  expect(await page.locator('.prose img, .prose a[href^=javascript]').count()).toBe(0);
  expect([loads, await page.title()]).toEqual([0, 'KB Assistant']);
  await inspect('unverified');
});

test.for([
  { by: 'Stop', account: 'engineer' },
  { by: 'kill -9 of the assistant', account: 'finance', crash: 'assistant' },
])(
  'an answer streams, is cut short by $by, and is tried again; pay never reaches the model',
  async ({ account, crash }, context) => {
    const { page, signIn } = await openBrowser(context);
    await signIn(demo.origin, account);
    model.play([...says('Let me look that up. '), 'hang']);

    await page.getByText('Show my latest payslip').click();
    await page.locator('.draft').getByText('Let me look').waitFor();
    if (crash) {
      demo.crash(crash);
      await page.getByRole('alert').waitFor();
      await until('the restart', async () => (await fetch(demo.origin)).ok);
    } else await page.getByRole('button', { name: 'Stop' }).click();
    model.play(calls('get_my_payslip_summary', {}), says('Here it is.'));
    await page.getByRole('button', { name: 'Try again' }).click();

    const { net } = (await demo.call(account, 'get_my_payslip_summary')).data;
    expect(Number((await page.textContent('.figure strong'))?.replaceAll(',', ''))).toBe(net);
    expect(model.requests).toHaveLength(2);
    expect(JSON.stringify(model.requests)).not.toContain(String(Math.trunc(net)));
  },
);
