import { serveOnLoopback } from '@kb/testkit';
import { expect, test } from 'vitest';
import { startDemo } from '../demo.ts';
import { openBrowser } from './browser.ts';

/** All that Redmine is asked before a ticket is sent, in one answer. */
const LOOK_UPS = JSON.stringify({
  users: [{ id: 1, login: 'engineer' }],
  project: { id: 1, name: 'IT' },
  issue_priorities: ['Immediate', 'High', 'Normal'].map((name, at) => ({ id: at + 1, name })),
  issues: [],
  total_count: 1,
});

test(
  'a ticket that may exist cannot be cancelled or reworded, even after a reload',
  { timeout: 180_000 },
  async (context) => {
    const { page, signIn, ask } = await openBrowser(context);
    let sent = 0;
    const redmine = await serveOnLoopback((request, response) => {
      if (request.method !== 'POST')
        return void response.setHeader('content-type', 'application/json').end(LOOK_UPS);
      sent++;
      response.destroy();
    });
    context.onTestFinished(redmine.close);
    const demo = await startDemo({
      env: {
        TICKETS_SYSTEM: 'redmine',
        REDMINE_URL: redmine.url,
        REDMINE_API_KEY: 'key',
        REDMINE_KEY_FIELD: '1',
      },
    });
    context.onTestFinished(demo.stop);
    await signIn(demo.origin, 'engineer');
    await ask('File a ticket: my laptop will not charge');
    const warning = page.getByText('The ticket system did not confirm');
    const otherWays = page.getByRole('button', { name: /Cancel|Edit|Try again/ });
    const confirming = page.waitForRequest('**/confirm');

    await page.getByRole('button', { name: 'Confirm' }).click();
    await warning.waitFor();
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
    const again = await page.request.post(confirm.url(), { headers });
    expect([await again.json(), sent]).toEqual([{ status: 'unknown' }, 1]);
  },
);
