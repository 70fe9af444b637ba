import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Demo, startDemo } from '../demo.ts';
import { hasChromium, openBrowser } from './browser.ts';

let demo: Demo;
beforeAll(async () => {
  if (hasChromium) demo = await startDemo();
});
afterAll(() => demo?.stop());

const slowly = { timeout: 180_000 };
const VIEWS = ['overview', 'servers', 'permissions', 'audit', 'approvals', 'sources', 'feedback'];

describe.for([
  {
    screen: { locale: 'en', colorScheme: 'light', viewport: { width: 1280, height: 800 } },
    account: 'engineer',
    policy: '16 weeks',
    ticket: 'File a ticket: my laptop will not charge',
    filed: /^Filed as \S+$/,
  },
  {
    screen: { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 375, height: 740 } },
    account: 'finance',
    policy: '陪产假15天',
    ticket: '帮我提交工单：笔记本电脑无法充电',
    filed: /^已提交/,
  },
] as const)(
  'in $screen.locale, $screen.viewport.width wide',
  ({ screen, account, policy, ticket, filed }) => {
    test(
      'a person gets a cited answer, sees their pay, and files one ticket',
      slowly,
      async (context) => {
        const { page, inspect, signIn, ask } = await openBrowser(context, screen);
        await page.goto(demo.origin);
        await page.waitForSelector('a.primary');
        await inspect('sign-in');
        await signIn(demo.origin, account);
        await inspect('welcome');
        const [, leave, pay] = await page
          .locator('.suggestions button > span:last-child')
          .evaluateAll((spans) => spans.map((span) => span.lastChild.textContent));

        await page.click('.suggestions button');
        await page.waitForSelector('.citations .badge.good');
        await inspect('answer');
        await page.click('.citations .origin button');
        expect(await page.textContent('dialog mark')).toContain(policy);
        await inspect('source');
        await page.keyboard.press('Escape');

        await page.click('.reply-actions button >> nth=1');
        await page.fill('form.card textarea', `<b>Too short</b>, says ${screen.locale}`);
        await inspect('feedback');
        await page.click('form.card .primary');

        await ask(leave);
        await page.waitForSelector('.figures');
        await inspect('leave');
        await ask(pay);
        const { net } = (await demo.call(account, 'get_my_payslip_summary')).data;
        const shownPay = () => page.textContent('.card > .figure strong');
        expect(Number((await shownPay())?.replaceAll(',', ''))).toBe(net);
        await inspect('payslip');

        await ask(ticket);
        await inspect('preview');
        const before = (await demo.call(account, 'list_my_tickets')).data.tickets.length;
        await page.dblclick('.card .buttons .primary');
        expect(await page.textContent('.card .notice strong')).toMatch(filed);
        expect((await demo.call(account, 'list_my_tickets')).data.tickets).toHaveLength(before + 1);
        await inspect('filed');

        // The history holds no figure, and a reopened card fetches its own.
        const stored = readdirSync(demo.dataFolder)
          .filter((file) => file.startsWith('assistant.db'))
          .map((file) => readFileSync(join(demo.dataFolder, file), 'utf8'))
          .join();
        expect(stored).toContain(pay);
        expect(stored).not.toContain(String(net));
        await page.reload();
        expect(Number((await shownPay())?.replaceAll(',', ''))).toBe(net);
      },
    );

    test('an admin sees each view of the console', slowly, async (context) => {
      const { page, inspect, signIn } = await openBrowser(context, screen);
      await demo.call('it', 'create_ticket', {
        title: 'Waiting',
        description: 'For me.',
        dry_run: false,
      });
      await signIn(demo.origin, 'admin');
      const expected = [
        'search_kb',
        'it-helpdesk@',
        'get_my_payslip_summary',
        'admin',
        'ticket',
        'folder',
        `<b>Too short</b>, says ${screen.locale}`,
      ];

      for (const [index, view] of VIEWS.entries()) {
        await page.goto(`${demo.origin}/console/${view}`);
        await page.locator('.console').getByText(expected[index]!).first().waitFor();
        await inspect(`console-${view}`);
        const isCut =
          '[...document.querySelectorAll(".table")].some((one) => one.scrollWidth > one.clientWidth)';
        expect(await page.evaluate(isCut), `a table of ${view} lies off the screen`).toBe(false);
      }
      expect(await page.locator('.console b').count()).toBe(0);

      await page.goto(`${demo.origin}/console/sources`);
      await page.locator('.console summary').last().click();
      const rowOf = (path: string) => page.locator('details[open] .rows li', { hasText: path });
      await rowOf('annual-leave.md').waitFor();
      await inspect('console-files');
      expect(await rowOf('salary-bands').getByRole('button').count()).toBe(0);
      await rowOf('annual-leave.md').getByRole('button').click();
      await page.locator('.source-text [data-start]').first().waitFor();
    });
  },
);

test('a restricted document, the console and other chats stay hidden', slowly, async (context) => {
  const question = 'What are the salary bands for engineers?';
  const hr = await openBrowser(context);
  await hr.signIn(demo.origin, 'hr');
  await hr.ask(question);
  expect(await hr.page.textContent('.turn')).toContain('Salary bands');
  const [{ source_id }] = (await demo.call('hr', 'search_kb', { query: 'salary bands' })).data.hits;

  const { page, signIn, ask } = await openBrowser(context);
  await signIn(demo.origin, 'engineer2');
  await ask(question);
  expect(await page.textContent('.turn')).not.toContain('Salary bands');
  const isServed = async (path: string) => (await page.request.get(demo.origin + path)).ok();
  expect(await isServed('/app/conversations')).toBe(true);
  expect(await isServed(`/app/sources/${source_id}`)).toBe(false);
  expect(await isServed('/app/console/quality')).toBe(false);
  expect(await isServed('/app/console/api/gateway/audit')).toBe(false);
  await page.goto(hr.page.url());
  await page.getByText('This chat is not in your history.').waitFor();

  // A request that another site's page could make carries the cookie, and not the page's token.
  expect((await hr.page.request.delete(`${demo.origin}/app/conversations`)).status()).toBe(403);
  const forged = await hr.page.request.delete(`${demo.origin}/app/api/kb-server/documents`);
  expect(await forged.json()).toMatchObject({ error: 'stale_page' });
  expect(await hr.page.evaluate('document.cookie + JSON.stringify(localStorage)')).not.toMatch(
    /eyJ|kb_assistant/,
  );
  await hr.page.getByText('A chat is kept for 180 days').waitFor();
  const [download] = await Promise.all([
    hr.page.waitForEvent('download'),
    hr.page.getByRole('button', { name: 'Download' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    account: { id: 'hr' },
    history: [{ turns: [{ question }] }],
  });
  await hr.page.getByRole('button', { name: 'Delete all' }).click();
  await hr.page.getByRole('button', { name: 'Delete', exact: true }).click();
  await hr.page.getByText('Your chats will appear here.').waitFor();
});

test(
  'Confirm files only what its own tab showed, for the readers that it named',
  slowly,
  async (context) => {
    const { page, signIn, ask, inspect } = await openBrowser(context);
    await signIn(demo.origin, 'engineer2');
    await ask('I think my manager is harassing me');
    expect(await page.textContent('.turn')).toContain('Ask HR');
    expect(await page.locator('.offer').count()).toBe(0);

    const question = 'File a ticket: the build cache is full';
    const asking = page.waitForRequest('**/turns/*');
    await ask(question);
    await page.getByText('Only you and IT').waitFor();
    // Requests from the same browser, as another tab would send them.
    const turn = await asking;
    const card = `${demo.origin}/app/turns/${turn.url().split('/').at(-1)}/cards/0`;
    const headers = { 'x-csrf-token': turn.headers()['x-csrf-token']! };
    const otherTab = (url: string, data: object) => page.request.put(url, { headers, data });
    const titles = async () => (await demo.call('engineer2', 'list_my_tickets')).text;
    const before = await titles();
    async function confirmAndBeShown(text: string) {
      await page.getByRole('button', { name: 'Confirm' }).click();
      await page.locator('.facts').getByText(text, { exact: true }).waitFor();
      expect(await page.getByRole('alert').textContent()).toContain('changed in another tab');
      expect(await titles()).toBe(before);
    }

    await otherTab(card, { title: 'Edited elsewhere' });
    await confirmAndBeShown('Edited elsewhere');
    await inspect('changed');
    await otherTab(turn.url(), { question });
    await confirmAndBeShown('The build cache is full');
    await page.route(
      '**/approvals/*',
      (route) => otherTab(card, { share_with_department: true }).then(() => route.continue()),
      { times: 1 },
    );
    await confirmAndBeShown('You, IT and everyone in your department (engineering)');
    expect((await page.request.post(`${card}/confirm`, { headers })).status()).toBe(400);

    await page.getByLabel('Share with my department').uncheck();
    await page.getByText('Only you and IT').waitFor();
    expect(await page.getByLabel('P2').isChecked()).toBe(true);
    await page.getByLabel('P1').check();
    await page.locator('.card .primary[aria-disabled=false]').waitFor();
    await page.getByRole('button', { name: 'Confirm' }).click();
    const filed = await page.getByText('Filed as').textContent();
    const ticket_id = filed?.split(' ').at(-1);
    expect((await demo.call('engineer', 'get_ticket', { ticket_id })).isError).toBe(true);
    expect((await demo.call('it', 'get_ticket', { ticket_id })).text).toMatch(/build cache.*P1/);

    await otherTab(turn.url(), { question });
    await page.reload();
    expect(await page.getByText('Filed as').textContent()).toBe(filed);
  },
);

test('Enter does not send while Chinese is being composed', async (context) => {
  const { page, signIn } = await openBrowser(context, { locale: 'zh-CN' });
  await signIn(demo.origin, 'it');
  const input = await page.context().newCDPSession(page);
  await page.focus('.composer textarea');

  await input.send('Input.imeSetComposition', {
    text: 'nianjia',
    selectionStart: 7,
    selectionEnd: 7,
  });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  await input.send('Input.insertText', { text: '年假' });
  expect(await page.inputValue('.composer textarea')).toBe('年假');

  await page.keyboard.press('Enter');
  expect(await page.textContent('.question')).toBe('年假');
});

test(
  'the audit view exports what is typed, and marks a damaged record',
  slowly,
  async (context) => {
    const { page, signIn } = await openBrowser(context, { locale: 'zh-CN' });
    await demo.call('engineer2', 'get_my_leave_balance');
    await signIn(demo.origin, 'admin');
    await page.goto(`${demo.origin}/console/audit`);
    await page.getByText('哈希链完整').waitFor();

    await page.getByLabel('用户').fill('priya');
    await page.getByLabel('工具').fill('get_my_leave_balance');
    const saving = page.waitForEvent('download');
    await page.getByRole('link', { name: '导出' }).click();
    const lines = readFileSync(await (await saving).path(), 'utf8')
      .trim()
      .split('\n');
    const { seq, actor } = JSON.parse(lines[0]!);
    await page.getByText('以下是 Priya Nair (engineer2) 的记录').waitFor();
    expect([actor.user, await page.locator('tbody tr').count()]).toEqual([
      'engineer2',
      lines.length,
    ]);

    const db = new Database(join(demo.dataFolder, 'audit.db'));
    db.exec(`pragma busy_timeout = 10000; drop trigger audit_no_update;
    update audit_records set record = replace(record, 'engineering', 'finance') where seq = ${seq}`);
    db.close();
    await page.getByRole('button', { name: '搜索' }).click();
    await page.locator('tbody tr').last().getByText('已损坏').waitFor();
    expect(await page.getByRole('alert').textContent()).toContain(`记录 ${seq} 被修改过`);
  },
);
