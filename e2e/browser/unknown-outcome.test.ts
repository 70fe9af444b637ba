import { serveOnLoopback } from '@kb/testkit';
import { expect, test } from 'vitest';
import { startDemo } from '../demo.ts';
import { until } from '../stack/process.ts';
import { openBrowser } from './browser.ts';

/** All that Redmine is asked before a ticket is sent, in one answer. */
const LOOK_UPS = JSON.stringify({
  users: [{ id: 1, login: 'engineer' }],
  project: { id: 1, name: 'IT' },
  issue_priorities: ['Immediate', 'High', 'Normal'].map((name, at) => ({ id: at + 1, name })),
  issues: [],
  total_count: 1,
});

const demoOn = (REDMINE_URL: string) =>
  startDemo({
    env: { TICKETS_SYSTEM: 'redmine', REDMINE_URL, REDMINE_API_KEY: 'key', REDMINE_KEY_FIELD: '1' },
  });

test.for([
  { after: 'a reset by the ticket system' },
  { after: 'kill -9 of the ticket server', crash: 'it-ticket-server' },
  { after: 'kill -9 of the gateway', crash: 'gateway' },
  { after: 'kill -9 of the assistant', crash: 'assistant' },
])(
  'a ticket that may exist cannot be cancelled or reworded, after $after and a reload',
  { timeout: 180_000 },
  async ({ crash }, context) => {
    const { page, signIn, ask } = await openBrowser(context);
    let sent = 0;
    const redmine = await serveOnLoopback((request, response) => {
      if (request.method !== 'POST')
        return void response.setHeader('content-type', 'application/json').end(LOOK_UPS);
      sent++;
      if (crash) demo.crash(crash);
      response.destroy();
    });
    context.onTestFinished(redmine.close);
    const demo = await demoOn(redmine.url);
    context.onTestFinished(demo.stop);
    await signIn(demo.origin, 'engineer');
    await ask('File a ticket: my laptop will not charge');
    const warning = page.getByText('The system did not confirm');
    const otherWays = page.getByRole('button', { name: /Cancel|Edit|Try again/ });
    const confirming = page.waitForRequest('**/confirm');

    await page.getByRole('button', { name: 'Confirm' }).click();
    if (crash) {
      await until('the ticket to be sent', async () => sent > 0);
      await until('the restart', async () => {
        const { isError } = await demo
          .call('engineer', 'list_my_tickets')
          .catch(() => ({ isError: true }));
        return !isError && (await fetch(demo.origin)).ok;
      });
    } else await warning.waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'Confirm' }).waitFor();

    expect(await otherWays.allTextContents()).toEqual([]);
    expect(await warning.count()).toBe(1);
    // As a tab that was opened earlier would send them.
    const confirm = await confirming;
    const card = confirm.url().replace('/confirm', '');
    const headers = { 'x-csrf-token': confirm.headers()['x-csrf-token']! };
    const data = { title: 'Reworded', description: 'Reworded', priority: 'P2' };
    expect((await page.request.post(`${card}/cancel`, { headers })).status()).toBe(409);
    expect((await page.request.put(card, { headers, data })).status()).toBe(409);
    const again = await page.request.post(confirm.url(), { headers, data: confirm.postDataJSON() });
    expect([await again.json(), sent]).toEqual([{ status: 'unknown' }, 1]);
  },
);

test('a ticket that was refused can still be cancelled', { timeout: 180_000 }, async (context) => {
  const { page, signIn, ask } = await openBrowser(context);
  const redmine = await serveOnLoopback((request, response) => {
    const isTicket = request.method === 'POST';
    response
      .writeHead(isTicket ? 422 : 200, { 'content-type': 'application/json' })
      .end(isTicket ? '{"errors":["Category cannot be blank"]}' : LOOK_UPS);
  });
  context.onTestFinished(redmine.close);
  const demo = await demoOn(redmine.url);
  context.onTestFinished(demo.stop);
  await signIn(demo.origin, 'engineer');
  await ask('File a ticket: my laptop will not charge');

  await page.getByRole('button', { name: 'Confirm' }).click();
  await page.getByRole('alert').waitFor();
  await page.reload();
  const cancelling = page.waitForResponse('**/cancel');
  await page.getByRole('button', { name: 'Cancel' }).click();

  expect(await (await cancelling).json()).toEqual({ status: 'cancelled' });
});
